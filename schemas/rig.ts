import { z } from 'zod';
import { openObject } from './open-object';

/** The camera rig of a Pawn or a Character. An absent setting has the engine's default. */
export const rigSchema = openObject({
  controllerYaw: z.boolean().optional(),
  controllerPitch: z.boolean().optional(),
  controllerRoll: z.boolean().optional(),
  orientToMovement: z.boolean().optional(),
  desiredRotation: z.boolean().optional(),
  arm: z.boolean().optional(),
  armFollows: z.boolean().optional(),
  inheritPitch: z.boolean().optional(),
  inheritYaw: z.boolean().optional(),
  inheritRoll: z.boolean().optional(),
  cameraFollows: z.boolean().optional(),
});

export type Rig = z.infer<typeof rigSchema>;
