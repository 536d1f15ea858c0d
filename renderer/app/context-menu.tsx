import type { MouseEvent, ReactNode } from 'react';
import { create } from 'zustand';
import type { Command } from '../commands/command';
import { isAvailable } from '../commands/command';
import type { CommandId } from '../commands/command-id';
import { Menu } from '../ui/menu';
import { CommandItems } from './app-menu';
import { features } from './features';

interface OpenMenu {
  readonly left: number;
  readonly top: number;
  readonly groups: readonly (readonly Command[])[];
}

const useOpenMenu = create<OpenMenu | undefined>(() => undefined);

/** Opens a menu at the pointer, with those of these groups of commands that can be done now. */
export function openContextMenu(
  event: Pick<MouseEvent, 'clientX' | 'clientY' | 'preventDefault' | 'stopPropagation'>,
  ids: readonly (readonly CommandId[])[],
): void {
  event.preventDefault();
  event.stopPropagation();
  const groups = ids
    .map((group) => group.flatMap((id) => features.commands.find((each) => each.id === id) ?? []).filter(isAvailable))
    .filter(({ length }) => length > 0);
  useOpenMenu.setState({ left: event.clientX, top: event.clientY, groups }, true);
}

export function ContextMenu(): ReactNode {
  const menu = useOpenMenu();
  if (!menu) return null;
  const { left, top, groups } = menu;
  return (
    <Menu
      key={`${left} ${top}`}
      trigger={<span style={{ position: 'fixed', left, top }} />}
      open
      onOpenChange={() => useOpenMenu.setState(undefined, true)}
    >
      <CommandItems groups={groups} />
    </Menu>
  );
}
