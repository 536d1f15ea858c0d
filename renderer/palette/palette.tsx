import { Command as List } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { searchFor } from '../../core/project/requirements';
import { translators } from '../../messages/translator';
import { features } from '../app/features';
import { clearFilter } from '../cards/lists';
import { isAvailable, labelOf, MENUS } from '../commands/command';
import { keysLabel } from '../commands/keys';
import { commandsIn } from '../commands/menus';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { currentProject, hasProject } from '../store/project';
import { selectCards, selectClass } from '../store/selection';
import { isInView, showView } from '../store/view';
import { Dialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import { ClassName } from '../ui/marks';
import { Key } from '../ui/section';
import styles from './palette.module.css';

const MAX_CARDS = 30;

function goToCard(id: string): void {
  if (!isInView('table')) showView('board');
  clearFilter();
  selectCards([id]);
}

function goToClass(id: string): void {
  showView('board');
  selectClass(id);
}

/** Searches commands, classes and cards. It closes with a callback, which runs after the dialog is gone. */
export function Palette({ close }: { close(chosen: () => void): void }): ReactNode {
  const t = useT();
  const [query, setQuery] = useState('');
  const isFound = searchFor(query);
  const matches = (...texts: string[]): boolean => isFound({ id: '', text: texts.join(' ') });
  const project = hasProject() && query.trim() ? currentProject() : undefined;
  const inMenuOrder = new Set([...MENUS.flatMap(commandsIn).flat(), ...features.commands]);
  const commands = [...inMenuOrder]
    .filter(
      (each) =>
        each.id !== 'palette.open' && isAvailable(each) && matches(labelOf(each, t), labelOf(each, translators.en)),
    )
    .sort((a, b) => labelOf(a, t).length * query.length - labelOf(b, t).length * query.length);
  const classes = project?.classes.filter(({ name, base }) => matches(name, base)) ?? [];
  const isExactId = (id: string): number => Number(id.toLowerCase() === query.trim().toLowerCase());
  const cards = [...(project?.requirements.values() ?? [])]
    .filter(isFound)
    .sort((a, b) => isExactId(b.id) - isExactId(a.id));

  return (
    <Dialog title={t('palette.title')} size="medium">
      <List label={t('palette.title')} shouldFilter={false} loop className={styles.palette}>
        <List.Input asChild value={query} onValueChange={setQuery}>
          <Input placeholder={t('palette.hint')} />
        </List.Input>
        <List.List label={t('palette.title')}>
          <List.Empty>{t('palette.nothing')}</List.Empty>
          {commands.map((command) => (
            <List.Item key={command.id} value={command.id} onSelect={() => close(() => runCommand(command.id))}>
              <span>{labelOf(command, t)}</span>
              {command.keys?.[0] && <Key>{keysLabel(command.keys[0])}</Key>}
            </List.Item>
          ))}
          {classes.map(({ id, name, base }) => (
            <List.Item key={id} value={`class ${id}`} onSelect={() => close(() => goToClass(id))}>
              <span>{name}</span>
              <ClassName base={base} />
            </List.Item>
          ))}
          {cards.slice(0, MAX_CARDS).map(({ id, text }) => (
            <List.Item key={id} value={`card ${id}`} onSelect={() => close(() => goToCard(id))}>
              <span>{text}</span>
              <small>{id}</small>
            </List.Item>
          ))}
        </List.List>
      </List>
    </Dialog>
  );
}
