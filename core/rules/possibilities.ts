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
  const open: DecidingNeed[] = [];
  let cases: Needs[] = [{}];
  const branch = (name: DecidingNeed, alternatives: readonly Needs[DecidingNeed][]): void => {
    const values = known[name] === undefined ? alternatives : [known[name]];
    if (values.length > 1) open.push(name);
    cases = cases.flatMap((each) => values.map((value) => ({ ...each, [name]: value })));
  };
  const abouts = ABOUTS.filter((about) => agreesWith(known, about));
  for (const name of MAIN_NEEDS) branch(name, name === 'about' ? abouts : MAIN_NEED_VALUES[name]);
  for (const name of OPTIONAL_NEEDS) branch(name, [...new Set([undefined, suspected[name]])]);
  return { open, cases: cases.map(normalised) };
}

/** Data that others must see cannot be the app's, and data that ends with a life must be a player's. */
export function agreesWith({ seenBy, lasts }: Needs, about: About): boolean {
  const settled = normalised({ about, seenBy, lasts });
  return settled.lasts === lasts && (seenBy === undefined || settled.seenBy === seenBy);
}
