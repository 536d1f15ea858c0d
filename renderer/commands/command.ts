import type { PlainId, Translator } from '../../messages/translator';
import type { CommandId } from './command-id';

export const MENUS = ['file', 'edit', 'card', 'view', 'help'] as const;
export type MenuId = (typeof MENUS)[number];

/** Something that a user can do. The menus, the shortcuts and the palette all come from the one list of these. */
export interface Command {
  readonly id: CommandId;
  readonly label: PlainId | ((t: Translator) => string);
  /** Such as `Mod+Shift+S`, `Delete` or `1`. `Mod` is Command on a Mac and Control elsewhere. The first is shown. */
  readonly keys?: readonly string[];
  /** Whether holding its key, or clicking its button quickly, runs it again. */
  readonly repeats?: boolean;
  /** Its menu, and its position there. Positions with the same tens digit form a group. */
  readonly menu?: readonly [menu: MenuId, position: number];
  /** Whether it can be done now. Most commands want at least `hasProject`. */
  when?(): boolean;
  /** Whether its menu lists it. One that is of no use to a simple project stays out until it is. */
  listed?(): boolean;
  checked?(): boolean;
  /** It may return a promise and throw a `UserError`, which is shown. */
  perform(): unknown;
}

export function labelOf({ label }: Command, t: Translator): string {
  return typeof label === 'string' ? t(label) : label(t);
}

export const isAvailable = (command: Command): boolean => command.when?.() ?? true;
