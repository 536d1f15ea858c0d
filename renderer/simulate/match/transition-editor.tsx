import { Plus, Trash2, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type FlowTransition, isEngineTransition } from '../../../core/engine/match-states';
import { isCollective } from '../../../core/framework/need-terms';
import { searchFor } from '../../../core/project/search';
import { removeTransition, setTransition } from '../../../core/simulate/match-flow-edits';
import { useAnalysis } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { currentProject, edit, useProject } from '../../store/project';
import { Button, IconButton } from '../../ui/button';
import { Checkbox, SearchField } from '../../ui/fields';
import { Popover } from '../../ui/menu';
import { Hint } from '../../ui/section';
import { WindowedList } from '../../ui/windowed-list';
import { ranked } from '../ranked';
import styles from './match.module.css';

interface Props {
  readonly transition: FlowTransition;
}

function attach(transition: FlowTransition, id: string, isAttached: boolean): void {
  const others = transition.requirements.filter((each) => each !== id);
  edit(setTransition(currentProject(), transition, isAttached ? [...others, id] : others));
}

export function TransitionEditor({ transition }: Props): ReactNode {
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
          <RulePicker transition={transition} />
        </Popover>
        {!isEngineTransition(transition) && (
          <IconButton
            small
            icon={Trash2}
            label={t('simulate.match.remove-transition', { from, to })}
            onClick={() => edit(removeTransition(currentProject(), transition))}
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
            onClick={() => attach(transition, id, false)}
          />
        </div>
      ))}
    </div>
  );
}

/** Lists match rules first, then every other card, because a rule may have been guessed as another kind. */
function RulePicker({ transition }: Props): ReactNode {
  const t = useT();
  const { cards } = useAnalysis();
  const [query, setQuery] = useState('');
  const found = useMemo(() => {
    const isFound = searchFor(query);
    const matching = [...cards.values()].filter(({ requirement }) => !requirement.skip && isFound(requirement));
    return ranked(matching, ({ needs }) => (needs.kind !== 'rule' ? 2 : isCollective(needs) ? 0 : 1));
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
            onChange={(on) => attach(transition, id, on)}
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
