import { glossed } from './glossary';

const MOST_WORDS = 3;
const LONGEST_WORD = 16;
const LIST_LABEL =
  /^(?:actions?|rules?|features?|requirements?|steps?|notes?|behaviou?rs?|conditions|events|details)$/i;

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const FILLERS =
  set(`a an the this that these those each every any all some both its their his her our your my it they them he
  she we you i is are was were be been being am has have had do does did can cannot could will would shall should must may
  might need needs able get gets there here also only just very not no own other another how much many what who whose s t
  up out than more less as so one two three four five six seven eight nine ten ms sec secs second seconds minute minutes
  hour hours m cm km x percent press presses pressing pressed whether hold holds holding keep keeps
  button`);

/** These words end a phrase that already has enough words for a name. */
const JOINTS =
  set(`and or but if when while after before until unless because then which where with without within for from to
  of in into on onto at by per over under between during through across above below`);

/** Nearly every line of a design document starts with one of these. */
const SUBJECTS = set('player players user users game system');

/** Common gameplay verbs. One counts as a verb only with its `s`: "opens" does, but not "an open door". */
const VERBS =
  set(`open close fire shoot move jump steer turn pause resume start begin end respawn spawn heal give grant award
  take deal unlock return restore drain regenerate refill reset toggle switch cycle select equip reload throw use buy sell
  collect capture assign join leave enter save load trigger activate destroy explode stop cancel increase reduce add remove
  apply handle check`);

export const isVerb = (word: string): boolean => VERBS.has(word.toLowerCase());

const isPlain = (word: string): boolean => !JOINTS.has(word.toLowerCase()) && !FILLERS.has(word.toLowerCase());

/** Splits a text into words and punctuation, without a leading condition. Chinese terms are translated. */
function tokensOf(text: string): string[] {
  const plain = glossed(text)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\bat most\b|\bup to\b|\bno more than\b|\bmaximum(?: of)?\b/gi, 'max')
    .replace(/\bat least\b|\bminimum(?: of)?\b/gi, 'min')
    .replace(/^(?:when|if|while|after|once|as an?) [^,]+,/i, '');
  return (plain.match(/(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*|[;:,.(。](?!\d)/g) ?? []).map((token) =>
    token.slice(0, LONGEST_WORD),
  );
}

const isMark = (token: string): boolean => !/^[a-z]/i.test(token);

function firstPhrase(tokens: readonly string[]): string[] {
  const words: string[] = [];
  for (const token of tokens) {
    const word = token.toLowerCase();
    const named = words.length - (SUBJECTS.has(words[0]?.toLowerCase() ?? '') ? 1 : 0);
    if (named >= MOST_WORDS || (isMark(word) && named > 0) || (JOINTS.has(word) && named > 1)) break;
    if (!isMark(word) && isPlain(word) && !words.some((each) => each.toLowerCase() === word)) words.push(token);
  }
  const [first = '', second = ''] = words;
  const isSubject = SUBJECTS.has(first.toLowerCase()) && second !== '' && !/^(?:count|name|id|list)$/i.test(second);
  return isSubject ? words.slice(1) : words;
}

/** The few English words that name a requirement, from its first phrase. */
export function nameWords(text: string): string[] {
  const tokens = tokensOf(text);
  // List items can share a label, as in "Server actions: load the map", so the name comes from what follows it.
  const colon = tokens.indexOf(':');
  const isLabel = colon > 0 && colon <= MOST_WORDS && LIST_LABEL.test(tokens[colon - 1] ?? '');
  const rest = isLabel ? firstPhrase(tokens.slice(colon + 1)) : [];
  return rest.length > 0 ? rest : firstPhrase(tokens);
}

/** Names a requirement verb first, as functions are named: "the match starts" gives start, match. */
export function deedWords(text: string): string[] | undefined {
  const tokens = tokensOf(text);
  const stemOf = (token: string): string | undefined =>
    [token.slice(0, -1), token.slice(0, -2)].find((stem) => /s$/.test(token) && isVerb(stem));
  const at = tokens.findIndex(stemOf);
  const verb = stemOf(tokens[at] ?? '');
  if (!verb) return undefined;
  const rest = tokens.slice(at + 1);
  const end = rest.findIndex((token) => isMark(token) || JOINTS.has(token.toLowerCase()));
  const object = (end < 0 ? rest : rest.slice(0, end)).filter(isPlain);
  const subject = firstPhrase(tokens.slice(0, at)).slice(-1);
  return [verb, ...(object.length > 0 ? object.slice(0, MOST_WORDS - 1) : subject)];
}
