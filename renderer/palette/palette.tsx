import { Command as List } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { groupBy } from '../../core/collections';
import { searchFor } from '../../core/project/requirements';
import { translators } from '../../messages/translator';
import { features } from '../app/features';
import { clearFilter } from '../cards/lists';
import { type Command, isAvailable, labelOf, MENUS } from '../commands/command';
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
/** The commands that act on the selection or on the slide. */
const EDITING_COMMAND = /^(card|class|review)\./;

const firstWord = (text: string): string | undefined => /\p{L}+/u.exec(text.toLowerCase())?.[0];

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

  // Enter takes the first item, so a command that edits comes before the classes and cards only if its verb was typed.
  const isNamed = (command: Command): boolean =>
    [t, translators.en].some((words) => firstWord(labelOf(command, words)) === firstWord(query));
  const groups = groupBy(commands, (command) => {
    if (!project || isNamed(command)) return 'named';
    return EDITING_COMMAND.test(command.id) ? 'editing' : 'harmless';
  });
  const commandItems = (group: 'named' | 'harmless' | 'editing'): ReactNode =>
    groups.get(group)?.map((command) => (
      <List.Item key={command.id} value={command.id} onSelect={() => close(() => runCommand(command.id))}>
        <span>{labelOf(command, t)}</span>
        {command.keys?.[0] && <Key>{keysLabel(command.keys[0])}</Key>}
      </List.Item>
    ));

  return (
    <Dialog title={t('palette.title')} size="medium">
      <List label={t('palette.title')} shouldFilter={false} loop className={styles.palette}>
        <List.Input asChild value={query} onValueChange={setQuery}>
          <Input placeholder={t('palette.hint')} />
        </List.Input>
        <List.List label={t('palette.title')}>
          <List.Empty>{t('palette.nothing')}</List.Empty>
          {commandItems('named')}
          {classes.map(({ id, name, base }) => (
            <List.Item key={id} value={`class ${id}`} onSelect={() => close(() => goToClass(id))}>
              <span>{name}</span>
              <ClassName base={base} />
            </List.Item>
          ))}
          {commandItems('harmless')}
          {cards.slice(0, MAX_CARDS).map(({ id, text }) => (
            <List.Item key={id} value={`card ${id}`} onSelect={() => close(() => goToCard(id))}>
              <span>{text}</span>
              <small>{id}</small>
            </List.Item>
          ))}
          {commandItems('editing')}
        </List.List>
      </List>
    </Dialog>
  );
}
