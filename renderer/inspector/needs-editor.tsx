import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { answerNeeds, confirmNeeds } from '../../core/actions/answer-needs';
import type { Assessment } from '../../core/rules/finding';
import type { Translator } from '../../messages/translator';
import {
  ABOUTS,
  AUDIENCES,
  CHANGERS,
  DURATIONS,
  KINDS,
  MAIN_NEEDS,
  type NeedName,
  type Needs,
} from '../../schemas/needs';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Field, type SelectOption } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { NumberInput } from '../ui/number-input';
import { Hint, Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import styles from './inspector.module.css';

type NumericNeed = 'bytes' | 'hz';
type ChoiceNeed = Exclude<NeedName, NumericNeed>;
const ADVANCED_NEEDS = ['changedBy', 'walks', 'reconnect', 'ai'] as const;

function answersTo(name: ChoiceNeed, t: Translator): SelectOption<Needs[ChoiceNeed]>[] {
  switch (name) {
    case 'kind':
      return KINDS.map((value) => ({ value, label: t(`need.kind.${value}`) }));
    case 'about':
      return ABOUTS.map((value) => ({ value, label: t(`need.about.${value}`) }));
    case 'seenBy':
      return AUDIENCES.map((value) => ({ value, label: t(`need.seenBy.${value}`) }));
    case 'lasts':
      return DURATIONS.map((value) => ({ value, label: t(`need.lasts.${value}`) }));
    case 'changedBy':
      return CHANGERS.map((value) => ({ value, label: t(`need.changedBy.${value}`) }));
    default:
      return [true, false].map((value) => ({ value, label: t(value ? 'needs.yes' : 'needs.no') }));
  }
}

interface Props {
  readonly cards: readonly Assessment[];
}

const idsOf = (cards: readonly Assessment[]): string[] => cards.map(({ requirement }) => requirement.id);
const answer = (cards: readonly Assessment[], change: Needs): boolean =>
  edit(answerNeeds(currentProject(), idsOf(cards), change));

/** One click confirms a guess or corrects it. */
export function NeedsEditor({ cards }: Props): ReactNode {
  const t = useT();
  const only = cards.length === 1 ? cards[0] : undefined;
  const hasGuesses = cards.some(({ certainty }) => MAIN_NEEDS.some((name) => (certainty[name] ?? 'set') !== 'set'));
  const needsAdvanced = ADVANCED_NEEDS.some(
    (name) => only?.unchecked === name || only?.requirement.needs?.[name] !== undefined,
  );
  const confirm = (
    <Button small look="quiet" onClick={() => edit(confirmNeeds(currentProject(), idsOf(cards)))}>
      {t('needs.confirm')}
    </Button>
  );
  return (
    <Section title={t('needs.title')} aside={hasGuesses && confirm}>
      {MAIN_NEEDS.map((name) => (
        <NeedField key={name} name={name} cards={cards} />
      ))}
      {only && hasGuesses && (
        <Hint>
          {only.guess.follows === undefined
            ? t('needs.guessed-from', { words: only.guess.cues.slice(0, 4) })
            : t('needs.follows', { id: only.guess.follows })}
        </Hint>
      )}
      <AdvancedNeeds key={only?.requirement.id} cards={cards} startsOpen={needsAdvanced} />
    </Section>
  );
}

function AdvancedNeeds({ cards, startsOpen }: Props & { startsOpen: boolean }): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  return (
    <details className={styles.more} open={isOpen} onToggle={({ currentTarget }) => setChosen(currentTarget.open)}>
      <summary>{t('needs.more')}</summary>
      {isOpen && (
        <div className={styles.group}>
          {ADVANCED_NEEDS.map((name) => (
            <NeedField key={name} name={name} cards={cards} />
          ))}
          <div className={styles.halves}>
            <AmountField name="bytes" cards={cards} />
            <AmountField name="hz" cards={cards} />
          </div>
        </div>
      )}
    </details>
  );
}

function NeedField({ name, cards }: Props & { name: ChoiceNeed }): ReactNode {
  const t = useT();
  const answers = answersTo(name, t);
  const value = commonValue(cards, ({ needs }) => needs[name]);
  const certainty = value === undefined ? undefined : (commonValue(cards, (card) => card.certainty[name]) ?? 'unsure');
  const decides = cards.length === 1 && cards[0]?.unchecked === name;
  return (
    <div className={styles.need}>
      <div>
        <span>{t(`need.${name}`)}</span>
        {decides ? (
          <strong>
            <ToneIcon tone="unknown" label="" /> {t('needs.decides')}
          </strong>
        ) : (
          certainty && certainty !== 'set' && <small>{t(`needs.${certainty}`)}</small>
        )}
        {certainty === 'set' && (
          <IconButton
            small
            icon={Undo2}
            label={t('needs.forget')}
            onClick={() => answer(cards, { [name]: undefined })}
          />
        )}
      </div>
      <Segmented
        label={t(`need.${name}`)}
        value={value === undefined ? undefined : String(value)}
        options={answers.map((each) => ({ ...each, value: String(each.value) }))}
        guessed={certainty === 'set' ? undefined : t('needs.click-to-confirm')}
        onChange={(chosen) => answer(cards, { [name]: answers.find((each) => String(each.value) === chosen)?.value })}
      />
    </div>
  );
}

function AmountField({ name, cards }: Props & { name: NumericNeed }): ReactNode {
  const t = useT();
  const label = t(`need.${name}`);
  return (
    <Field label={label}>
      <NumberInput
        label={label}
        min={0}
        value={commonValue(cards, ({ needs }) => needs[name])}
        onChange={(amount) => answer(cards, { [name]: amount })}
      />
    </Field>
  );
}

/** Returns the value that all items share, or `undefined` if they differ. */
export function commonValue<Item, Value>(items: readonly Item[], of: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(of));
  return values.size === 1 ? [...values][0] : undefined;
}
