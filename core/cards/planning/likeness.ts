const FILLER = new Set(
  'a an the of to in on at by for from with and or is are be can will shall must should may it its their his her that this as has have'.split(
    ' ',
  ),
);

/** The stems of a text's words and its pairs of Chinese characters, which tend to survive a rewording. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [run] of text.toLowerCase().matchAll(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu)) {
    if (!/^\p{sc=Han}/u.test(run)) {
      if (!FILLER.has(run)) terms.add(run.replace(/(?<=...)(?:ing|e?[sd]|e)$/, ''));
    } else for (let at = 0; at === 0 || at + 1 < run.length; at++) terms.add(run.slice(at, at + 2));
  }
  return terms;
}

/** From 0 to 1. A single shared term ("Kill count", "Death count") scores 0, unless one side has no other term. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>, weigh = (_term: string): number => 1): number {
  const sum = (terms: Iterable<string>): number => [...terms].reduce((total, term) => total + weigh(term), 0);
  const shared = [...a].filter((term) => b.has(term));
  if (shared.length === 0 || shared.length < Math.min(2, a.size, b.size)) return 0;
  return (2 * sum(shared)) / (sum(a) + sum(b));
}
