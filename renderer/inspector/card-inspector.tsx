import type { ReactNode } from 'react';
import { isOneClass } from '../../core/framework/tree';
import type { Assessment } from '../../core/judge/analysis';
import { features } from '../app/features';
import { Parts } from '../app/parts';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import { LongTextField } from '../ui/fields';
import { useFocusOnRequest } from '../ui/focus-request';
import { Chip } from '../ui/marks';
import { Key } from '../ui/section';
import styles from './inspector.module.css';
import { Passage } from './passage';
import { PlaceSelect } from './place-select';

export function CardInspector({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const { requirement, answer } = card;
  const { id, text, status, placedIn, skip } = requirement;
  const field = useFocusOnRequest<HTMLTextAreaElement>('card-text');
  const reword = (typed: string, gesture: object): void => {
    if (typed.trim()) edit({ type: 'change-requirements', changes: [{ id, text: typed.trim() }] }, gesture);
  };
  return (
    <>
      <div className={styles.group}>
        <div className={styles.kicker}>
          <h2>{id}</h2>
          {status && <Chip>{t(`status.${status}`)}</Chip>}
          <PlaceSelect requirements={[requirement]} />
        </div>
        <LongTextField
          ref={field}
          live
          className={styles.text}
          aria-label={t('inspector.text')}
          value={text}
          onCommit={reword}
          onDone={() => field.current?.blur()}
        />
        <Passage requirement={requirement} />
        {placedIn === undefined && !skip && isOneClass(answer.best) && (
          <Button look={card.sure ? 'primary' : 'plain'} onClick={() => runCommand('card.place-suggested')}>
            {t('cards.place-in', { name: answer.best })}
            <Key>Enter</Key>
          </Button>
        )}
      </div>
      <Parts of={features.cardSections} props={{ card }} />
    </>
  );
}
