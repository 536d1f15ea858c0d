import { z } from 'zod';

/** An object that keeps the keys a newer Septet or a team's script added, while its type admits only the known ones. */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).clone({ type: 'object', shape, catchall: z.unknown() });
}
