import type { TokenisedText } from './model/features';
import type { Evidence, Model, Prediction } from './model/model';
import { isStopWord } from './text/tokenise';

const MOST_CUES = 4;
/** A cue has at least this share of the strongest one's weight. */
const MIN_CUE_SHARE = 0.25;

/**
 * The tokens to quote for the one at `at`: its whole term, or else its word. A lone Chinese character is quoted with
 * the next.
 */
function spanAt({ tokens, terms }: TokenisedText, at: number): [from: number, to: number] | undefined {
  const term = terms.find(({ from, to }) => from <= at && at < to);
  if (term && term.to - term.from > 1) return [term.from, term.to];
  const token = tokens[at];
  if (!token || isStopWord(token)) return undefined;
  if (token.type === 'word' || term) return [at, at + 1];
  const next = tokens[at + 1];
  const isFree = next?.type === 'han' && !isStopWord(next) && !terms.some(({ from }) => from === at + 1);
  return isFree ? [at, at + 2] : undefined;
}

function quoteAt(passage: TokenisedText, at: number): string | undefined {
  const span = spanAt(passage, at);
  return span && passage.text.slice(passage.tokens[span[0]]?.start, passage.tokens[span[1] - 1]?.end);
}

/** The words that contributed most to a profile's score, the strongest first. */
export function cuesFor(model: Model, { evidence }: Prediction, profile: number): string[] {
  const byToken = new Map<TokenisedText, number[]>();
  for (const each of evidence) {
    if (each.token < 0) continue;
    const sums = byToken.get(each.passage) ?? each.passage.tokens.map(() => 0);
    sums[each.token] = (sums[each.token] ?? 0) + model.support(each, profile);
    byToken.set(each.passage, sums);
  }
  const weights = new Map<string, number>();
  for (const [passage, sums] of byToken) {
    for (const [at, sum] of sums.entries()) {
      const quote = sum > 0 && quoteAt(passage, at);
      if (quote) weights.set(quote, (weights.get(quote) ?? 0) + sum);
    }
  }
  const ranked = [...weights].sort(([, one], [, other]) => other - one).slice(0, MOST_CUES);
  const least = (ranked[0]?.[1] ?? 0) * MIN_CUE_SHARE;
  return ranked.filter(([, weight]) => weight >= least).map(([quote]) => quote);
}

/** Whether `cuesFor` would find any. It stops at the first, which is nearly always the first word that it tries. */
export function hasCues(model: Model, { evidence }: Prediction, profile: number): boolean {
  const supportOfToken = ({ passage, token }: Evidence): number =>
    evidence.reduce(
      (sum, each) => (each.token === token && each.passage === passage ? sum + model.support(each, profile) : sum),
      0,
    );
  return evidence.some(
    (each) =>
      each.token >= 0 &&
      spanAt(each.passage, each.token) !== undefined &&
      model.support(each, profile) > 0 &&
      supportOfToken(each) > 0,
  );
}
