import { groupBy } from '../../core/collections';
import type { CommandItem, Menu } from '../../schemas/bridge';
import { features } from '../app/features';
import { useDialogs } from '../store/dialogs';
import { onMapChosen } from '../store/map';
import { currentT, usePreferences } from '../store/preferences';
import { useProjectStore } from '../store/project';
import { useSelection } from '../store/selection';
import { useView } from '../store/view';
import { type Command, isAvailable, labelOf, MENUS, type MenuId } from './command';
import { acceleratorOf } from './keys';

/** The commands of a menu, in their groups. */
export function commandsIn(id: MenuId): Command[][] {
  const positionOf = ({ menu }: Command): number => menu?.[1] ?? 0;
  const commands = features.commands
    .filter(({ menu, listed }) => menu?.[0] === id && (listed?.() ?? true))
    .sort((a, b) => positionOf(a) - positionOf(b));
  return [...groupBy(commands, (command) => Math.floor(positionOf(command) / 10)).values()];
}

/** The menu bar as it is now, as data for the host. */
export function currentMenus(): Menu[] {
  const t = currentT();
  const itemOf = (command: Command): CommandItem => ({
    command: command.id,
    label: labelOf(command, t),
    accelerator: command.keys?.map(acceleratorOf)[0],
    enabled: isAvailable(command),
    checked: command.checked?.(),
  });
  const menus = MENUS.map((id) => ({
    id,
    label: t(`menu.${id}`),
    groups: commandsIn(id).map((group) => group.map(itemOf)),
  }));
  return menus.filter(({ groups }) => groups.length > 0);
}

/** Calls the listener whenever the menus may have changed. */
export function onMenusChange(listener: () => void): void {
  for (const store of [useProjectStore, useSelection, useView, usePreferences, useDialogs]) store.subscribe(listener);
  onMapChosen(listener);
}
