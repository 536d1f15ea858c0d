import { ChevronLeft, ChevronRight, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { openItems } from '../../core/review/progress';
import type { Review } from '../../schemas/review';
import { type Command, isAvailable, labelOf } from '../commands/command';
import { keysLabel } from '../commands/keys';
import { commandById, runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Key } from '../ui/section';
import { DECISION_COMMANDS } from './decision-commands';
import { secondsSince, useMeeting } from './meeting';
import styles from './presenter.module.css';
import { Slide } from './slide';

export function Presenter({ review }: { review: Review }): ReactNode {
  const t = useT();
  const project = useProject();
  const slideIndex = useMeeting((meeting) => meeting.slideIndex);
  const { agenda } = review;
  const item = agenda[slideIndex];
  const total = agenda.length;
  const decided = total - openItems(project, review).length;
  return (
    <div className={styles.presenter}>
      <header className={styles.head}>
        <h1>{project.name}</h1>
        <IconButton
          icon={ChevronLeft}
          label={t('review.previous')}
          disabled={slideIndex === 0}
          onClick={() => runCommand('review.previous')}
        />
        <span>{`${Math.min(slideIndex + 1, total)} / ${total}`}</span>
        <IconButton
          icon={ChevronRight}
          label={t('review.next')}
          disabled={!item}
          onClick={() => runCommand('review.next')}
        />
        <label>
          <progress value={decided} max={total} />
          {t('review.progress', { decided, total })}
        </label>
        <Clock />
        {(['edit.undo', 'review.pause', 'review.end'] as const).map((id) => (
          <CommandButton key={id} look="quiet" command={commandById(id)} />
        ))}
      </header>
      <div className={styles.stage} aria-live="polite">
        {item ? (
          <Slide key={item.id} item={item} />
        ) : (
          <div className={styles.closing}>
            <h2>{decided === total ? t('review.all-decided') : t('review.progress', { decided, total })}</h2>
            <p>{t('review.all-decided.hint')}</p>
            <CommandButton look="primary" command={commandById('review.end')} />
          </div>
        )}
      </div>
      <fieldset className={styles.choices} aria-label={t('review.decisions')}>
        {DECISION_COMMANDS.filter(isAvailable).map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
      </fieldset>
    </div>
  );
}

function CommandButton({ command, look }: { command: Command | undefined; look?: 'quiet' | 'primary' }): ReactNode {
  const t = useT();
  if (!command) return null;
  return (
    <Button look={look} disabled={!isAvailable(command)} onClick={() => runCommand(command.id)}>
      <Key>{keysLabel(command.keys?.[0] ?? '')}</Key>
      {labelOf(command, t)}
    </Button>
  );
}

function Clock(): ReactNode {
  const t = useT();
  const startTime = useMeeting((meeting) => meeting.startTime);
  const [seconds, setSeconds] = useState(() => secondsSince(startTime));
  useEffect(() => {
    const ticking = setInterval(() => setSeconds(secondsSince(startTime)), 500);
    return () => clearInterval(ticking);
  }, [startTime]);
  return (
    <span role="timer" aria-label={t('review.elapsed')} className={styles.clock}>
      <Timer aria-hidden />
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
