import { DEFAULT_GAME } from '../../schemas/game';
import type { NeedName, Needs } from '../../schemas/needs';
import { groupBy } from '../collections';
import { memoizeBy } from '../memoize';
import { type Best, decide } from '../unreal/decision-tree';
import { type Guess, type GuessedNeed, MIN_CHANCE_TO_BE_SURE } from './guess';
import { answerOfProfile, needsOfProfile, PROFILE_NAMES, type Profile } from './profiles';
import type { Reading } from './readings';
import { asStated, type StatedNeeds } from './stated-needs';

interface ProfileRow {
  readonly profile: Profile;
  readonly index: number;
  readonly needs: Needs;
  readonly answer: Best | null;
  /** What the text's statements multiply its chance by. */
  readonly weight: number;
}

/** The profiles as they are under one set of statements. Few such sets exist, so all cards share a few tables. */
class ProfileTable {
  readonly requirements: readonly ProfileRow[];
  /** The rows that agree with a row on one need. */
  readonly sharingNeed = memoizeBy(
    (name: NeedName) => name,
    ({ needs }: ProfileRow, name) => this.rows.filter((row) => row.needs[name] === needs[name]),
  );
  /** The rows, grouped by their answer. */
  readonly answers: readonly (readonly ProfileRow[])[];

  constructor(readonly rows: readonly ProfileRow[]) {
    this.requirements = rows.filter(({ answer }) => answer);
    this.answers = [...groupBy(rows, ({ answer }) => answer).values()];
  }
}

const PLAIN = new ProfileTable(
  PROFILE_NAMES.map((profile, index) => ({
    profile,
    index,
    needs: needsOfProfile(profile),
    answer: answerOfProfile(profile),
    weight: 1,
  })),
);

const tableUnder = memoizeBy(
  ({ lasts, seenBy }: StatedNeeds) => `${lasts} ${seenBy}`,
  ({ rows }: ProfileTable, stated) =>
    new ProfileTable(
      rows.map((row) => {
        const { needs, chance: weight } = asStated({ needs: row.needs, chance: 1 }, stated);
        return { ...row, needs, answer: decide(needs, DEFAULT_GAME).best, weight };
      }),
    ),
);

export interface ProfileChoice extends Pick<ProfileRow, 'profile' | 'index' | 'answer'> {
  /** The chance that the answer is right. */
  readonly chance: number;
  readonly needs: Guess['needs'];
}

type Writable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

/** The chance of each profile for one card, once the needs that its text states have been applied. */
export class ProfileChances {
  readonly #table: ProfileTable;
  readonly #chances: readonly number[];
  /** The chance that the card is a requirement at all. */
  readonly ofRequirement: number;

  constructor(chances: readonly number[], stated?: StatedNeeds) {
    this.#table = stated ? tableUnder(PLAIN, stated) : PLAIN;
    this.#chances = chances;
    if (stated) {
      const weighed = this.#table.rows.map((row) => this.#of(row) * row.weight);
      const total = weighed.reduce((sum, chance) => sum + chance, 0);
      this.#chances = weighed.map((chance) => chance / total);
    }
    this.ofRequirement = this.#ofAny(this.#table.requirements);
  }

  /** The profiles that are requirements and have at least this chance. */
  requirementsFrom(least: number): Reading[] {
    const likely = this.#table.requirements.filter((row) => this.#of(row) >= least);
    return likely.map((row) => ({ needs: row.needs, chance: this.#of(row) }));
  }

  /** The likeliest profile of the likeliest class, and how sure each of its needs is. */
  choose(): ProfileChoice {
    const rows = this.#table.answers.reduce((one, other) => (this.#ofAny(other) > this.#ofAny(one) ? other : one));
    const best = rows.reduce((one, other) => (this.#of(other) > this.#of(one) ? other : one));
    const chance = this.#ofAny(rows);

    // Doubt that would not change the class (is "sprinting drains stamina" a rule or an action?) is not worth a question.
    const enough = chance >= MIN_CHANCE_TO_BE_SURE ? 0.4 : MIN_CHANCE_TO_BE_SURE;
    const guessed = <Name extends NeedName>(name: Name): GuessedNeed<NonNullable<Needs[Name]>> | undefined => {
      const value = best.needs[name];
      if (value === undefined) return undefined;
      return { value, sure: this.#ofAny(this.#table.sharingNeed(best, name)) >= enough };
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
    return { profile: best.profile, index: best.index, answer: best.answer, chance, needs };
  }

  #of({ index }: ProfileRow): number {
    return this.#chances[index] ?? 0;
  }

  #ofAny(rows: readonly ProfileRow[]): number {
    let sum = 0;
    for (const row of rows) sum += this.#of(row);
    return sum;
  }
}
