import { ArrowRight, Plus, Trash2, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { sortedBy } from '../../../core/collections';
import { classById } from '../../../core/project/classes';
import { searchFor } from '../../../core/project/requirements';
import { isUnderGameModeBase } from '../../../core/project/roster';
import {
  addState,
  removeState,
  removeTransition,
  renameState,
  type StoredFlow,
  setTransition,
  storedFlowOf,
} from '../../../core/simulate/match-flow-edits';
import {
  type FlowTransition,
  isEngineState,
  isEngineTransition,
  matchFlowOf,
  transitionKey,
} from '../../../core/unreal/match-states';
import { isCollective } from '../../../core/unreal/needs';
import { diagramOf } from '../../../formats/write/diagrams/diagram-of';
import { message } from '../../../messages/translator';
import type { Transition } from '../../../schemas/game';
import { DiagramPreview } from '../../diagrams/diagram-preview';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useChosenMap } from '../../store/map';
import { notify } from '../../store/notices';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { Button, IconButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Checkbox, Input, SearchField, Select, TextField } from '../../ui/fields';
import { ToneIcon } from '../../ui/marks';
import { Popover } from '../../ui/menu';
import { Hint, Section } from '../../ui/section';
import { WindowedList } from '../../ui/windowed-list';
import { PageFrame } from '../page-frame';
import styles from './match.module.css';

export function MatchPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { findings } = useAnalysis();
  const mode = classById(project, useChosenMap()?.mode);
  const stored = storedFlowOf(project, mode);
  const source = useMemo(() => diagramOf(project, 'match', t, { classId: mode?.id }), [project, t, mode]);
  const title = t('simulate.page.match');
  if (!stored) {
    return (
      <PageFrame page="match" title={title}>
        <Empty title={t('simulate.match.no-mode')} hint={t('simulate.match.no-mode.hint')} />
      </PageFrame>
    );
  }

  const { states, transitions } = matchFlowOf({ matchFlow: stored.matchFlow, requirements: project.requirements });
  const owner = classById(project, stored.classId);
  const remarks = [
    isUnderGameModeBase(project, mode) && t('engine.no-match-states'),
    owner && owner !== mode && t('simulate.match.inherited', { name: owner.name }),
  ];
  const problems = findings.filter(
    ({ rule, classId }) => rule === 'match-flow-needs-game-mode' && classId === mode?.id,
  );
  return (
    <PageFrame page="match" title={title} remark={remarks.filter(Boolean).join(' ')}>
      <div className={styles.page}>
        <div key={mode?.id} className={styles.editor}>
          <ProblemNotes findings={problems} />
          <CustomStates
            stored={stored}
            states={states.filter((state) => !isEngineState(state))}
            transitions={transitions}
          />
          <Section title={t('simulate.match.transitions')}>
            {transitions.map((transition) => (
              <TransitionEditor key={transitionKey(transition)} stored={stored} transition={transition} />
            ))}
            <NewTransition stored={stored} states={states} transitions={transitions} />
          </Section>
        </div>
        <DiagramPreview source={source} label={t('diagrams.match')} />
      </div>
    </PageFrame>
  );
}

interface FlowProps {
  readonly stored: StoredFlow;
  readonly states: readonly string[];
  readonly transitions: readonly Transition[];
}

function CustomStates({ stored, states, transitions }: FlowProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');

  const isFree = (name: string): boolean => {
    const isTaken = isEngineState(name) || states.includes(name);
    if (isTaken) notify(message('simulate.match.taken', { name }), { tone: 'warning' });
    return name !== '' && !isTaken;
  };
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (!isFree(typed.trim())) return;
    edit(addState(stored, typed.trim()));
    setTyped('');
  };
  const rename = (old: string, name: string): void => {
    if (name !== old && isFree(name)) edit(renameState(stored, old, name));
  };
  const warningFor = (name: string): string | undefined => {
    if (!transitions.some(({ to }) => to === name)) return t('simulate.match.unreached', { name });
    return transitions.some(({ from }) => from === name) ? undefined : t('simulate.match.dead-end', { name });
  };

  return (
    <Section title={t('simulate.match.own-states')}>
      {states.map((name) => (
        <div key={name}>
          <div className={styles.line}>
            <TextField
              aria-label={t('simulate.match.state-name', { name })}
              value={name}
              onCommit={(next) => rename(name, next.trim())}
            />
            <IconButton
              icon={Trash2}
              label={t('simulate.match.remove-state', { name })}
              onClick={() => edit(removeState(stored, name))}
            />
          </div>
          {warningFor(name) && (
            <Hint>
              <ToneIcon tone="info" /> {warningFor(name)}
            </Hint>
          )}
        </div>
      ))}
      <form className={styles.line} onSubmit={add}>
        <Input
          aria-label={t('simulate.match.new-state')}
          placeholder={t('simulate.match.new-state')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon={Plus} disabled={typed.trim() === ''}>
          {t('simulate.match.add-state')}
        </Button>
      </form>
    </Section>
  );
}

interface TransitionProps {
  readonly stored: StoredFlow;
  readonly transition: FlowTransition;
}

function attach(stored: StoredFlow, transition: FlowTransition, id: string, isAttached: boolean): void {
  const others = transition.requirements.filter((each) => each !== id);
  edit(setTransition(stored, transition, isAttached ? [...others, id] : others));
}

function TransitionEditor({ stored, transition }: TransitionProps): ReactNode {
  const t = useT();
  const requirements = useProject((project) => project.requirements);
  const { from, to, calls } = transition;
  const label = t('simulate.match.attach', { from, to });
  const trigger = (
    <Button small look="quiet" icon={Plus} aria-label={label}>
      {t('need.kind.rule')}
    </Button>
  );
  return (
    <div className={styles.transition}>
      <div className={styles.line}>
        <p>
          <strong>
            {from} → {to}
          </strong>
          <code>{calls.includes('AbortMatch') ? t('engine.abort') : calls.join(', ')}</code>
        </p>
        <Popover label={label} trigger={trigger}>
          <RulePicker stored={stored} transition={transition} />
        </Popover>
        {!isEngineTransition(transition) && (
          <IconButton
            small
            icon={Trash2}
            label={t('simulate.match.remove-transition', { from, to })}
            onClick={() => edit(removeTransition(stored, transition))}
          />
        )}
      </div>
      {transition.requirements.map((id) => (
        <div key={id} className={styles.rule} data-requirement={id}>
          <p>
            <small>{id}</small> {requirements.get(id)?.text}
          </p>
          <IconButton
            small
            icon={X}
            label={t('simulate.match.detach', { id })}
            onClick={() => attach(stored, transition, id, false)}
          />
        </div>
      ))}
    </div>
  );
}

/** Lists match rules first, then every other card, because a rule may have been guessed as another kind. */
function RulePicker({ stored, transition }: TransitionProps): ReactNode {
  const t = useT();
  const { cards } = useAnalysis();
  const [query, setQuery] = useState('');
  const found = useMemo(() => {
    const isFound = searchFor(query);
    const matching = [...cards.values()].filter(({ requirement }) => !requirement.skip && isFound(requirement));
    return sortedBy(matching, ({ needs }) => (needs.kind !== 'rule' ? 2 : isCollective(needs) ? 0 : 1));
  }, [cards, query]);
  return (
    <div className={styles.picker}>
      <SearchField label={t('simulate.match.search')} value={query} onChange={({ target }) => setQuery(target.value)} />
      {found.length === 0 && <Hint>{t('simulate.match.no-cards')}</Hint>}
      <WindowedList items={found} rowHeight={36} keyOf={({ requirement }) => requirement.id}>
        {({ requirement: { id, text } }) => (
          <Checkbox
            className={styles.choice}
            checked={transition.requirements.includes(id)}
            onChange={(on) => attach(stored, transition, id, on)}
          >
            <span>
              <small>{id}</small> {text}
            </span>
          </Checkbox>
        )}
      </WindowedList>
    </div>
  );
}

function NewTransition({ stored, states, transitions }: FlowProps): ReactNode {
  const t = useT();
  const [chosen, choose] = useState<{ from?: string; to?: string }>({});
  const existing = (state: string | undefined): string | undefined => states.find((each) => each === state);
  // The newest state is the default target, because it is the most likely to have no incoming transition.
  const [from, to] = [existing(chosen.from) ?? 'InProgress', existing(chosen.to) ?? states.at(-1) ?? 'InProgress'];
  const options = states.map((value) => ({ value, label: value }));
  return (
    <div className={styles.line}>
      <Select
        aria-label={t('simulate.match.from')}
        value={from}
        options={options}
        onChange={(next) => choose({ from: next, to })}
      />
      <ArrowRight aria-hidden />
      <Select
        aria-label={t('simulate.match.to')}
        value={to}
        options={options}
        onChange={(next) => choose({ from, to: next })}
      />
      <Button
        icon={Plus}
        disabled={transitions.some((each) => each.from === from && each.to === to)}
        onClick={() => edit(setTransition(stored, { from, to }, []))}
      >
        {t('simulate.match.add-transition')}
      </Button>
    </div>
  );
}
