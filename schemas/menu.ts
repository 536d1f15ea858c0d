import { z } from 'zod';

const commandItemSchema = z.object({
  command: z.string(),
  label: z.string(),
  /** In Electron's notation. The menu only shows it: the page handles the keys. */
  accelerator: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
export type CommandItem = z.infer<typeof commandItemSchema>;

/** One menu of the menu bar, already translated. Separators are drawn between its groups. */
export const menuSchema = z.object({ id: z.string(), label: z.string(), groups: z.array(z.array(commandItemSchema)) });
export type Menu = z.infer<typeof menuSchema>;
