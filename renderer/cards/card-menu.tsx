import type { MouseEvent, ReactNode } from 'react';
import { create } from 'zustand';
import { CommandItems } from '../app/app-menu';
import { Menu } from '../ui/menu';

const useMenuPosition = create<{ left: number; top: number } | undefined>(() => undefined);

export function openCardMenu(event: MouseEvent): void {
  event.preventDefault();
  useMenuPosition.setState({ left: event.clientX, top: event.clientY }, true);
}

/** The context menu, which all cards share. */
export function CardMenu(): ReactNode {
  const place = useMenuPosition();
  if (!place) return null;
  return (
    <Menu
      trigger={<span style={{ position: 'fixed', ...place }} />}
      open
      onOpenChange={() => useMenuPosition.setState(undefined, true)}
    >
      <CommandItems menu="card" />
    </Menu>
  );
}
