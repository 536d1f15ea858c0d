import { Menu as MenuIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { type Command, isAvailable, labelOf, MENUS } from '../commands/command';
import { keysLabel } from '../commands/keys';
import { commandsIn } from '../commands/menus';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { IconButton } from '../ui/button';
import { Menu, MenuItem, MenuSeparator, Submenu } from '../ui/menu';

/** Shows the whole menu bar under one button, because a browser has no native menu bar. */
export function AppMenu(): ReactNode {
  const t = useT();
  return (
    <Menu trigger={<IconButton icon={MenuIcon} label={t('app.menu')} />}>
      {MENUS.filter((id) => commandsIn(id).length > 0).map((id) => (
        <Submenu key={id} label={t(`menu.${id}`)}>
          <CommandItems groups={commandsIn(id)} />
        </Submenu>
      ))}
    </Menu>
  );
}

export function CommandItems({ groups }: { groups: readonly (readonly Command[])[] }): ReactNode {
  const t = useT();
  return groups.map((group, index) => (
    <Fragment key={group[0]?.id}>
      {index > 0 && <MenuSeparator />}
      {group.map((command) => (
        <MenuItem
          key={command.id}
          hint={command.keys?.map(keysLabel)[0]}
          checked={command.checked?.()}
          disabled={!isAvailable(command)}
          onSelect={() => runCommand(command.id)}
        >
          {labelOf(command, t)}
        </MenuItem>
      ))}
    </Fragment>
  ));
}
