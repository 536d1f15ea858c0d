import type { Guess } from '../guess';
import type { Model } from './model';
import type { Passage } from './passage';

const RATE = /(\d{1,4}) ?(?:hz\b|times (?:a|per) second)|每秒(?:同步|更新|发送)?\s?(\d{1,4})\s?次/i;

/** The needs that a text states explicitly. They override those of its profile. */
export function statedNeeds(model: Model, passage: Passage, { kind, about }: Guess['needs']): Guess['needs'] {
  const concepts = passage.terms.map((term) => model.conceptsOf(term));
  const says = (concept: string): boolean => concepts.some((each) => each.includes(concept));
  const isData = kind?.value === 'data';
  const [, english, chinese] = (isData && RATE.exec(passage.text)) || [];
  const hz = english ?? chinese;
  const drives = about?.value === 'body' && says('driving') && (says('vehicle') || !says('body')) && !says('walking');
  return {
    ...(drives && { walks: { value: false, sure: says('vehicle') } }),
    ...(about?.value === 'body' && says('walking') && !says('vehicle') && { walks: { value: true, sure: true } }),
    ...(isData && about?.value === 'player' && says('reconnect') && { reconnect: { value: true, sure: !says('not') } }),
    // Nobody else needs a player's ammo, so finding it hidden from them would be a false alarm.
    ...(isData &&
      about?.value === 'body' &&
      says('ammo') &&
      !says('everyone') && { seenBy: { value: 'owner', sure: about.sure } }),
    ...(hz && { hz: { value: Number(hz), sure: true } }),
  };
}
