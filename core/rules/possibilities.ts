import { ABOUTS, type About, MAIN_NEED_VALUES, MAIN_NEEDS, type Needs } from '../../schemas/needs';
import { normalised } from '../unreal/needs';

/** These needs affect a card's class, but are set only where they apply. */
const OPTIONAL_NEEDS = ['changedBy', 'walks', 'reconnect', 'ai'] as const;
const DECIDING_NEEDS = [...MAIN_NEEDS, ...OPTIONAL_NEEDS];
export type DecidingNeed = (typeof DECIDING_NEEDS)[number];

/**
 * Every way in which a card's open questions could be answered. A rule that holds in all of them is certain,
 * whatever the card's words mean.
 */
export interface Possibilities {
  /** The needs that differ between the cases, in the order they are asked. */
  readonly open: readonly DecidingNeed[];
  readonly cases: readonly Needs[];
}

const interned = new Map<string, Possibilities>();

/**
 * An unknown main need may have any value; an optional one that is only `suspected` may apply or not. Cards that know
 * the same get the same object, so each judgement is made once however many cards share it.
 */
export function possibilities(known: Needs, suspected: Needs): Possibilities {
  let key = '';
  for (const name of DECIDING_NEEDS) key += `${known[name] ?? ''},`;
  for (const name of OPTIONAL_NEEDS) key += `${suspected[name] ?? ''},`;
  const found = interned.get(key) ?? enumerate(known, suspected);
  interned.set(key, found);
  return found;
}

function enumerate(known: Needs, suspected: Needs): Possibilities {
  const abouts = ABOUTS.filter((about) => agreesWith(known, about));
  const branch = (name: DecidingNeed, alternatives: Branch['values']): Branch => ({
    name,
    values: known[name] === undefined ? alternatives : [known[name]],
  });
  const branches = [
    ...MAIN_NEEDS.map((name) => branch(name, name === 'about' ? abouts : MAIN_NEED_VALUES[name])),
    ...OPTIONAL_NEEDS.map((name) => branch(name, [...new Set([undefined, suspected[name]])])),
  ];
  let cases: readonly Needs[] | undefined;
  return {
    open: branches.filter(({ values }) => values.length > 1).map(({ name }) => name),
    // There may be thousands, and a card that is not placed needs none.
    get cases() {
      cases ??= casesOf(branches);
      return cases;
    },
  };
}

interface Branch {
  readonly name: DecidingNeed;
  readonly values: readonly Needs[DecidingNeed][];
}

function casesOf(branches: readonly Branch[]): Needs[] {
  const cases: Needs[] = [];
  const chosen: Needs = {};
  const choose = (depth: number): void => {
    const branch = branches[depth];
    if (!branch) return void cases.push(normalised({ ...chosen }));
    for (const value of branch.values) {
      Reflect.set(chosen, branch.name, value);
      choose(depth + 1);
    }
  };
  choose(0);
  return cases;
}

/** Data that others must see cannot be the app's, and data that ends with a life must be a player's. */
export function agreesWith({ seenBy, lasts }: Needs, about: About): boolean {
  const settled = normalised({ about, seenBy, lasts });
  return settled.lasts === lasts && (seenBy === undefined || settled.seenBy === seenBy);
}
