import { memoizeBy } from '../../memoize';
import type { Phrase } from '../text/phrases';
import {
  type EmitFeature,
  familiesOfNearest,
  featureKey,
  headingFeatures,
  type TokenisedText,
  textFeatures,
  tokeniseWithTerms,
} from './features';
import { PackedTable } from './packed-table';

/** The contents of model.generated.json, which training writes. */
export interface ModelFile {
  readonly concepts: readonly string[];
  /** For each profile, the aspects whose scores add up to its own: itself, its kind, its class and so on. */
  readonly aspects: readonly (readonly number[])[];
  /** The aspect that scores, as a question of its own, whether a card is a requirement at all. */
  readonly gate: number;
  /** What one step of a packed weight is worth. */
  readonly step: number;
  /** Packed: each term's concepts. */
  readonly lexicon: string;
  /** Packed: for each feature, pairs of an aspect and its weight. */
  readonly weights: string;
}

/** A feature that the model knows, and the token that it comes from. */
export interface Evidence {
  readonly row: number;
  readonly passage: TokenisedText;
  readonly token: number;
}

export interface Prediction {
  readonly passage: TokenisedText;
  /** The probability of each profile. They add up to 1. */
  readonly chances: readonly number[];
  /** The log odds that it is a requirement at all. */
  readonly gate: number;
  readonly evidence: readonly Evidence[];
}

/** Bracketed text in a heading, such as a duration, says nothing about the cards under it. */
const PARENTHESES = /[(（][^()（）]*[)）]/g;

export function nearestAndOuter(headings: readonly string[]): { nearest: string; outer: string } {
  const bare = headings.map((heading) => heading.replace(PARENTHESES, ''));
  return { nearest: bare.at(-1) ?? '', outer: bare.slice(0, -1).slice(-2).join(', ') };
}

/** Scales scores down, so that a long sentence does not seem more certain just because it has more features. */
export const damping = (features: number): number => (features + 4) ** -0.35;

export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export function softmax(scores: readonly number[]): number[] {
  let top = Number.NEGATIVE_INFINITY;
  for (const score of scores) top = Math.max(top, score);
  const chances = scores.slice();
  let total = 0;
  for (let at = 0; at < chances.length; at++) {
    const odds = Math.exp((scores[at] ?? 0) - top);
    chances[at] = odds;
    total += odds;
  }
  for (let at = 0; at < chances.length; at++) chances[at] = (chances[at] ?? 0) / total;
  return chances;
}

/** Many cards stand under the same headings, which are read only once. */
const passagesOfHeadings = memoizeBy(
  (headings: readonly string[]) => JSON.stringify(headings),
  (model: Model, headings) => {
    const { nearest, outer } = nearestAndOuter(headings);
    return { nearest: model.passageOf(nearest), outer: model.passageOf(outer) };
  },
);

/** Logistic regression from a card's features to the profiles. */
export class Model {
  private readonly lexicon: PackedTable;
  private readonly weights: PackedTable;
  private readonly scores: Int32Array;
  /** For each row, the last prediction that used it, so that a repeated feature counts only once. */
  private readonly lastUsedIn: Uint32Array;
  private predictionCount = 0;

  constructor(private readonly file: ModelFile) {
    this.lexicon = new PackedTable(file.lexicon);
    this.weights = new PackedTable(file.weights);
    this.scores = new Int32Array(file.gate + 1);
    this.lastUsedIn = new Uint32Array(this.weights.size);
  }

  passageOf(text: string): TokenisedText {
    return tokeniseWithTerms(text, this.lexicon);
  }

  /**
   * Reads a text under its headings, the outermost first. A run-in label may be the subject ("Rifle: 30 rounds") or only
   * a heading, so both predictions are averaged.
   */
  read(text: string, headings: readonly string[] = []): Prediction {
    const { nearest, outer } = passagesOfHeadings(this, headings);
    const whole = this.readUnder(text, nearest, outer);
    const runIn = runInOf(text);
    if (!runIn) return whole;
    const labelled = this.passageOf(`${nearest.text} ${runIn.label}`);
    const { chances, gate, evidence } = this.readUnder(runIn.rest, labelled, outer);
    return {
      passage: whole.passage,
      evidence: [...whole.evidence, ...evidence],
      chances: softmax(chances.map((chance, at) => Math.log(chance * (whole.chances[at] ?? 1)) / 2)),
      gate: (gate + whole.gate) / 2,
    };
  }

  private readUnder(text: string, heading: TokenisedText, outer: TokenisedText): Prediction {
    const passage = this.passageOf(text);
    const evidence: Evidence[] = [];
    const serial = ++this.predictionCount;
    const collectFrom =
      (source: TokenisedText): EmitFeature =>
      (family, hash, token) => {
        const row = this.weights.find(featureKey(family, hash));
        if (row < 0 || this.lastUsedIn[row] === serial) return;
        this.lastUsedIn[row] = serial;
        evidence.push({ row, passage: source, token });
      };
    textFeatures(passage, collectFrom(passage));
    headingFeatures(heading, familiesOfNearest(passage), collectFrom(heading));
    headingFeatures(outer, ['outerHeading'], collectFrom(outer));
    const { chances, gate } = this.weigh(evidence, damping(passage.tokens.length) * this.file.step);
    return { passage, evidence, chances, gate };
  }

  private weigh(evidence: readonly Evidence[], scale: number): Pick<Prediction, 'chances' | 'gate'> {
    const { scores, weights, file } = this;
    const { bytes } = weights;
    scores.fill(0);
    for (const { row } of evidence) {
      for (let at = weights.start(row), end = weights.end(row); at < end; at += 2) {
        const aspect = bytes[at] ?? 0;
        scores[aspect] = (scores[aspect] ?? 0) + (bytes[at + 1] ?? 0);
      }
    }
    const totals = file.aspects.map((aspects) => scale * aspects.reduce((sum, each) => sum + (scores[each] ?? 0), 0));
    return { chances: softmax(totals), gate: scale * (scores[file.gate] ?? 0) };
  }

  /** How much one piece of evidence adds to a profile's score. */
  support({ row }: Evidence, profile: number): number {
    const { weights, file } = this;
    const aspects = file.aspects[profile] ?? [];
    let sum = 0;
    for (let at = weights.start(row), end = weights.end(row); at < end; at += 2) {
      if (aspects.includes(weights.bytes[at] ?? 0)) sum += weights.bytes[at + 1] ?? 0;
    }
    return sum * file.step;
  }

  /** The names of a term's concepts. */
  conceptsOf({ meanings }: Phrase<number>): string[] {
    return meanings.map((number) => this.file.concepts[number] ?? '');
  }
}

/** A short label, after any path that an import put before it: "Client actions › Lobby: show the roster". */
const RUN_IN = /^(?:[^›]{1,80} › )*(?:[^:：,，.。]{1,32}(?:: |：))?/;
/** Two words, or four Chinese characters. "Score limit: 50" has too little after its label. */
const READABLE_ALONE = /[a-z]{2}\W+[a-z]{2}|[\u3400-\u9fff]{4}/i;

/** A text's run-in label and what follows it, if that can be read alone. */
export function runInOf(text: string): { label: string; rest: string } | undefined {
  const [label = ''] = RUN_IN.exec(text) ?? [];
  const rest = text.slice(label.length);
  return label && READABLE_ALONE.test(rest) ? { label, rest } : undefined;
}
