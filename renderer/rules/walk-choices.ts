import type { DecidingNeed } from '../../core/judge/possibilities';
import type { PlainId } from '../../messages/translator';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS, type Needs } from '../../schemas/needs';

export interface Choice {
  readonly value: Needs[DecidingNeed];
  readonly label: PlainId;
  /** What the answer means, with examples. */
  readonly hint: PlainId;
}

const yesOrNo = (name: 'walks' | 'reconnect' | 'ai'): Choice[] => [
  { value: true, label: 'needs.yes', hint: `walk.${name}.yes` },
  { value: false, label: 'needs.no', hint: `walk.${name}.no` },
];

export const CHOICES: Readonly<Record<DecidingNeed, readonly Choice[]>> = {
  kind: KINDS.map((value) => ({ value, label: `need.kind.${value}`, hint: `walk.kind.${value}` })),
  about: ABOUTS.map((value) => ({ value, label: `need.about.${value}`, hint: `walk.about.${value}` })),
  seenBy: AUDIENCES.map((value) => ({ value, label: `need.seenBy.${value}`, hint: `walk.seenBy.${value}` })),
  lasts: DURATIONS.map((value) => ({ value, label: `need.lasts.${value}`, hint: `walk.lasts.${value}` })),
  changedBy: CHANGERS.map((value) => ({ value, label: `need.changedBy.${value}`, hint: `walk.changedBy.${value}` })),
  walks: yesOrNo('walks'),
  reconnect: yesOrNo('reconnect'),
  ai: yesOrNo('ai'),
};
