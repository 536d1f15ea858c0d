import type { ReactNode } from 'react';
import { place, setAside } from '../../core/edits/place';
import { isJudged } from '../../core/project/classes';
import { mainCardOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import type { Requirement } from '../../schemas/requirement';
import { selectedWithSuggestions } from '../cards/card-actions';
import { useSuggestion } from '../cards/use-suggestion';
import { runCommand } from '../commands/run-command';
import { CardComments } from '../comments/comments-section';
import { ProblemNotes } from '../problems/problem-notes';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { abandon, edit, redoGesture, useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { Button } from '../ui/button';
import { LongTextField, Select, useFocusOnRequest } from '../ui/fields';
import { Chip } from '../ui/marks';
import { Hint, Key } from '../ui/section';
import { CardLabels } from './card-labels';
import { CardSections } from './card-sections';
import styles from './inspector.module.css';
import { commonValue, NeedsEditor } from './needs-editor';
import { Passage } from './passage';

export function CardInspector({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const { requirement } = card;
  const { id, text, status, placedIn, partOf } = requirement;
  const suggestion = useSuggestion(card);
  const field = useFocusOnRequest<HTMLTextAreaElement>('card-text');
  const reword = (typed: string, gesture: object): void => {
    // Each keystroke rewords the card as it was, so that a half-typed text takes nothing from it.
    if (typed.trim()) redoGesture({ type: 'change-requirements', changes: [{ id, text: typed.trim() }] }, gesture);
    else abandon(gesture);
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
          key={id}
          ref={field}
          live
          className={styles.text}
          aria-label={t('inspector.text')}
          value={text}
          onCommit={reword}
          onDone={() => field.current?.blur()}
        />
        <Passage requirement={requirement} />
        {placedIn === undefined && isJudged(requirement) && suggestion && (
          <Button look={suggestion.sure ? 'primary' : 'plain'} onClick={() => runCommand('card.place-suggested')}>
            {t('cards.place-in', suggestion)}
            <Key>Enter</Key>
          </Button>
        )}
      </div>
      {partOf === undefined ? (
        <CardSections card={card} />
      ) : (
        <>
          <div className={styles.group}>
            <Hint>{t('details.hint')}</Hint>
            <Button onClick={() => selectCards([partOf])}>{t('details.show-card', { id: partOf })}</Button>
            <Button onClick={() => runCommand('card.detach')}>{t('details.detach')}</Button>
          </div>
          <ProblemNotes findings={card.findings} />
          <CardComments key={`comments ${id}`} card={card} />
          <CardLabels key={id} requirements={[requirement]} />
        </>
      )}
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
        <Button onClick={() => runCommand('card.make-details')}>
          {t('details.make', { id: ids[0] ?? '' })}
          <Key>D</Key>
        </Button>
      </div>
      <NeedsEditor cards={cards} />
      <CardLabels requirements={requirements} />
    </>
  );
}

const CLASS_PREFIX = 'in ';

/** Shows and changes the cards' class. Unlike the number keys, it also reaches classes after the ninth. */
function PlaceSelect({ requirements }: { requirements: readonly Requirement[] }): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const all = useProject((project) => project.requirements);
  const ids = requirements.map(({ id }) => id);
  const value = commonValue(requirements, (each) => {
    const { skip, placedIn } = mainCardOf({ requirements: all }, each);
    return skip ? 'aside' : placedIn === undefined ? 'list' : CLASS_PREFIX + placedIn;
  });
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
