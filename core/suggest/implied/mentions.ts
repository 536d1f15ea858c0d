import { findPhrases, type PhraseBook, phraseBook, splitPhrases } from '../text/phrases';
import { type TextToken, tokenise } from '../text/tokenise';
import { type KnownValue, MATCH_VALUES, PLAYER_VALUES } from './known-values';

export const KNOWN_VALUES: readonly KnownValue[] = [...MATCH_VALUES, ...PLAYER_VALUES];

/** Phrases that contain a value's name and mean something else. */
const LOOKALIKES = `health pack, health kit, health potion, health pickup, ammo box, ammo crate, ammo pickup, mana potion,
  loadout drop, aim assist, to assist, high score, musical score, gold medal, gold star, bleed out timer, bomb timer, 0s timer, 0 second timer,
  spawn points, skill points, 弹药箱, 最高分数, 投票界面, 占领时间结束后, 参照血条, 类似血条`;

const CHANGE_VERBS = `add, award, gain, earn, give, grant, increase, raise, reduce, lose, cost, spend, drain, deduct, reset, restore,
  refill, regenerate, recover, set, update, calculate, manage, lock, full, shrink, contracts, determine, determination,
  增加, 获得, 奖励, 产生, 计入, 扣除, 消耗, 减少, 降低, 重置,
  清零, 恢复, 回复, 回满, 变为, 更改`;

export interface Mention {
  readonly value: KnownValue;
  /** The text names the value, as a card that holds it would. */
  readonly named: boolean;
  readonly changes: boolean;
}

interface ValueTerm {
  readonly value: KnownValue;
  readonly list: 'called' | 'impliedBy' | 'setBy';
  readonly parts: number;
}
type PhraseMeaning = ValueTerm | 'lookalike' | 'change';

function* entries(): Generator<[string, PhraseMeaning]> {
  for (const phrase of splitPhrases(LOOKALIKES)) yield [phrase, 'lookalike'];
  for (const phrase of splitPhrases(CHANGE_VERBS)) yield [phrase, 'change'];
  for (const value of KNOWN_VALUES) {
    for (const list of ['called', 'impliedBy', 'setBy'] as const) {
      for (const written of splitPhrases(value[list] ?? '')) {
        const parts = written.split('+');
        const term = { value, list, parts: parts.length };
        for (const part of parts) yield [part, term];
      }
    }
  }
}

let book: PhraseBook<PhraseMeaning> | undefined;

/** For each token, the number of its clause. A list in brackets belongs to the verb before it. */
function clausesOf(tokens: readonly TextToken[]): number[] {
  let clause = 0;
  let isListing = false;
  return tokens.map(({ form }) => {
    if (form === '(' || form === ';') isListing = form === '(';
    return form === ';' || (form === ',' && !isListing) ? ++clause : clause;
  });
}

/** The known values that a text mentions. */
export function mentionsIn(text: string): Mention[] {
  book ??= phraseBook(entries());
  const tokens = tokenise(text);
  const clauses = clausesOf(tokens);
  const changing = new Set<number | undefined>();
  const matched = new Map<ValueTerm, { parts: Set<number>; clause: number | undefined }>();
  for (const { hash, meanings, from } of findPhrases(tokens, book)) {
    for (const meaning of meanings) {
      if (meaning === 'change') changing.add(clauses[from]);
      else if (meaning !== 'lookalike' && !matched.get(meaning)?.parts.add(hash)) {
        matched.set(meaning, { parts: new Set([hash]), clause: clauses[from] });
      }
    }
  }
  const mentions = new Map<string | undefined, Mention>();
  for (const [{ value, list, parts }, found] of matched) {
    if (found.parts.size < parts) continue;
    const before = mentions.get(value.name);
    const changes = list === 'setBy' || (list === 'called' && changing.has(found.clause));
    mentions.set(value.name, { value, named: before?.named || list === 'called', changes: before?.changes || changes });
  }
  return [...mentions.values()].filter(({ value }) => !mentions.has(value.yieldsTo));
}
