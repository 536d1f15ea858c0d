import type { ReactNode } from 'react';
import { suggestionsForSelection } from '../cards/card-actions';
import { runCommand } from '../commands/run-command';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Key } from '../ui/section';
import { CardDetails } from './card-details';
import styles from './inspector.module.css';
import { NeedsEditor } from './needs-editor';
import { PlaceSelect } from './place-select';

export function ManyInspector({ ids }: { ids: readonly string[] }): ReactNode {
  const t = useT();
  const analysis = useAnalysis();
  const cards = ids.flatMap((id) => analysis.cards.get(id) ?? []);
  const requirements = cards.map(({ requirement }) => requirement);
  return (
    <>
      <div className={styles.group}>
        <h2 className={styles.title}>{t('cards.count', { count: cards.length })}</h2>
        <PlaceSelect requirements={requirements} />
        <Button disabled={suggestionsForSelection().length === 0} onClick={() => runCommand('card.place-suggested')}>
          {t('cards.place-suggested')}
          <Key>Enter</Key>
        </Button>
        <Button onClick={() => runCommand('class.from-cards')}>{t('class.from-cards')}</Button>
      </div>
      <NeedsEditor cards={cards} />
      <CardDetails requirements={requirements} />
    </>
  );
}
