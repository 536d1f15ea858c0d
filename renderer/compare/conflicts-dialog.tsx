import { type ReactNode, useId, useMemo, useState } from 'react';
import { conflictDescriber, type DescribedConflict } from '../../core/merge/describe-conflict';
import { type ConflictChoice, settleConflicts } from '../../core/merge/settle-conflicts';
import { message } from '../../messages/translator';
import { type Conflict, SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint } from '../ui/section';
import { WindowedList } from '../ui/windowed-list';
import styles from './compare.module.css';

type ConflictChoices = ReadonlyMap<Conflict, ConflictChoice>;

/** Asks about every conflict, then resolves the answered ones as one undo step. */
export async function askAboutConflicts(): Promise<void> {
  const choices = await openLiveDialog<Project, ConflictChoices>(
    { find: (project) => project.conflicts && project, gone: message('files.gone.conflicts') },
    (project, close) => <ConflictsDialog project={project} onSettle={close} />,
  );
  if (!choices) return;
  edit(settleConflicts(currentProject(), choices));
  if (!currentProject().conflicts) notify(message('merge.settled'));
}

/** A reload replaces every conflict object, so a choice is carried over to the equal conflict, if there still is one. */
function choicesFor(conflicts: readonly Conflict[], answered: ConflictChoices): ConflictChoices {
  const byValue = new Map([...answered].map(([conflict, choice]) => [JSON.stringify(conflict), choice]));
  return new Map(
    conflicts.flatMap((conflict) => {
      const choice = byValue.get(JSON.stringify(conflict));
      return choice ? [[conflict, choice]] : [];
    }),
  );
}

function ConflictsDialog({
  project,
  onSettle,
}: {
  project: Project;
  onSettle(choices: ConflictChoices): void;
}): ReactNode {
  const t = useT();
  const { conflicts = [] } = project;
  const describe = useMemo(() => conflictDescriber(project, t), [project, t]);
  const rows = useMemo(() => [...conflicts.entries()], [conflicts]);
  const [answered, setChoices] = useState<ConflictChoices>(new Map());
  const choices = useMemo(() => choicesFor(conflicts, answered), [conflicts, answered]);
  const actions = (
    <>
      {conflicts.length > 1 &&
        SIDES.map((side) => (
          <Button key={side} onClick={() => setChoices(new Map(conflicts.map((each) => [each, side])))}>
            {t(`merge.all.${side}`)}
          </Button>
        ))}
      <Button type="submit" look="primary" disabled={choices.size === 0}>
        {t('merge.apply', { chosen: choices.size, count: conflicts.length })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('merge.title')} size="medium" actions={actions} onSubmit={() => onSettle(choices)}>
      <Hint>{t('merge.hint')}</Hint>
      <div className={styles.dialogList}>
        <WindowedList items={rows} rowHeight={120} keyOf={([index]) => String(index)}>
          {([, conflict]) => (
            <ConflictField
              conflict={describe(conflict)}
              chosen={choices.get(conflict)}
              onChoose={(choice) => setChoices(new Map(choices).set(conflict, choice))}
            />
          )}
        </WindowedList>
      </div>
    </Dialog>
  );
}

interface ConflictFieldProps {
  readonly conflict: DescribedConflict;
  readonly chosen: ConflictChoice | undefined;
  onChoose(choice: ConflictChoice): void;
}

function ConflictField({
  conflict: { subject, question, choices, now },
  chosen,
  onChoose,
}: ConflictFieldProps): ReactNode {
  const t = useT();
  const name = useId();
  const options: [ConflictChoice, string][] = SIDES.map((side) => [side, choices[side]]);
  if (now !== undefined) options.push(['neither', now]);
  return (
    <fieldset className={styles.conflict}>
      <legend className={styles.subject}>{subject}</legend>
      <Hint>{question}</Hint>
      <div className={styles.choices}>
        {options.map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={chosen === choice} onChange={() => onChoose(choice)} />
            <small>{t(`merge.choice.${choice}`)}</small> <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
