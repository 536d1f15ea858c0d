import type { NeedName, Needs } from '../../../schemas/needs';
import type { Guess, GuessedNeed } from '../guess';
import { answerOfProfile, needsOfProfile, PROFILE_NAMES, type Profile } from '../profiles';

/** A guess is sure at this probability or above. It is tuned on the validation sentences: see docs/guessing.md. */
const SURE = 0.82;

const ROWS = PROFILE_NAMES.map((name, index) => ({
  name,
  index,
  needs: needsOfProfile(name),
  answer: answerOfProfile(name),
}));
type Row = (typeof ROWS)[number];

export interface Choice {
  readonly profile: Profile;
  readonly index: number;
  readonly answer: Row['answer'];
  /** The chance that the answer is right. */
  readonly chance: number;
  readonly needs: Guess['needs'];
}

/** The likeliest profile of the likeliest class, and how sure each of its needs is. */
export function judgeChances(chances: readonly number[]): Choice {
  const chanceOf = (holds: (row: Row) => boolean): number =>
    ROWS.reduce((sum, row) => (holds(row) ? sum + (chances[row.index] ?? 0) : sum), 0);
  const byAnswer = new Map<Row['answer'], number>();
  for (const { answer, index } of ROWS) byAnswer.set(answer, (byAnswer.get(answer) ?? 0) + (chances[index] ?? 0));
  const best = ROWS.reduce((one, other) => {
    const lead = (byAnswer.get(other.answer) ?? 0) - (byAnswer.get(one.answer) ?? 0);
    return (lead || (chances[other.index] ?? 0) - (chances[one.index] ?? 0)) > 0 ? other : one;
  });
  const chance = byAnswer.get(best.answer) ?? 0;

  // Doubt that would not change the class (is "sprinting drains stamina" a rule or an action?) is not worth a question.
  const enough = chance >= SURE ? 0.4 : SURE;
  const guessed = <Name extends NeedName>(name: Name): GuessedNeed<NonNullable<Needs[Name]>> | undefined => {
    const value = best.needs[name];
    if (value === undefined) return undefined;
    return { value, sure: chanceOf(({ needs }) => needs[name] === value) >= enough };
  };
  const needs: Writable<Guess['needs']> = {};
  if (best.answer) {
    needs.kind = guessed('kind');
    needs.about = guessed('about');
    needs.seenBy = guessed('seenBy');
    needs.lasts = guessed('lasts');
    if (best.needs.changedBy) needs.changedBy = guessed('changedBy');
    if (best.needs.reconnect) needs.reconnect = guessed('reconnect');
    if (best.needs.ai) needs.ai = guessed('ai');
  }
  return { profile: best.name, index: best.index, answer: best.answer, chance, needs };
}

type Writable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };
