import type { ReactNode } from 'react';
import { place, setAside } from '../../core/edits/place';
import type { Assessment } from '../../core/rules/finding';
import { isOneClass } from '../../core/unreal/decision-tree';
import type { Requirement } from '../../schemas/requirement';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { selectedWithSuggestions } from '../cards/card-actions';
import { runCommand } from '../commands/run-command';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { abandon, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { LongTextField, Select, useFocusOnRequest } from '../ui/fields';
import { Chip } from '../ui/marks';
import { Key } from '../ui/section';
import { CardDetails } from './card-details';
import styles from './inspector.module.css';
import { commonValue, NeedsEditor } from './needs-editor';
import { Passage } from './passage';

export function CardInspector({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const { requirement, answer } = card;
  const { id, text, status, placedIn, skip } = requirement;
  const field = useFocusOnRequest<HTMLTextAreaElement>('card-text');
  const reword = (typed: string, gesture: object): void => {
    // Each keystroke rewords the card as it was, so that a half-typed text takes nothing from it.
    abandon(gesture);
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
      <Contributions of={features.cardSections} props={{ card }} />
    </>
  );
}

export function MultiCardInspector({ ids }: { ids: readonly string[] }): ReactNode {
  const t = useT();
  const analysis = useAnalysis();
  const cards = ids.flatMap((id) => analysis.cards.get(id) ?? []);
  const requirements = cards.map(({ requirement }) => requirement);
  return (
    <>
      <div className={styles.group}>
        <h2 className={styles.title}>{t('cards.count', { count: cards.length })}</h2>
        <PlaceSelect requirements={requirements} />
        <Button disabled={selectedWithSuggestions().length === 0} onClick={() => runCommand('card.place-suggested')}>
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

const CLASS_PREFIX = 'in ';

/** Shows and changes the cards' class. Unlike the number keys, it also reaches classes after the ninth. */
function PlaceSelect({ requirements }: { requirements: readonly Requirement[] }): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const ids = requirements.map(({ id }) => id);
  const value = commonValue(requirements, ({ skip, placedIn }) =>
    skip ? 'aside' : placedIn === undefined ? 'list' : CLASS_PREFIX + placedIn,
  );
  const options = [
    ...(value === undefined ? [{ value: '', label: t('inspector.mixed') }] : []),
    { value: 'list', label: t('inspector.not-placed') },
    ...classes.map(({ id, name, base }) => ({ value: CLASS_PREFIX + id, label: name || base })),
    { value: 'aside', label: t('inspector.is-aside') },
  ];
  const move = (to: string): boolean =>
    edit(to === 'aside' ? setAside(ids) : place(ids, to === 'list' ? undefined : to.slice(CLASS_PREFIX.length)));
  return <Select aria-label={t('inspector.class')} value={value ?? ''} options={options} onChange={move} />;
}
