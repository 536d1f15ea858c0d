import { readdirSync, readFileSync } from 'node:fs';
import { titleOf } from '../core/document/prose';
import { isProfile, type Profile } from '../core/suggest/profiles';
import { phraseBook, splitPhrases } from '../core/suggest/text/phrases';

export interface LabelledLine {
  readonly file: string;
  /** The words of the `#` line above it. */
  readonly labels: readonly string[];
  readonly text: string;
}

/** The lines of every file in one of this directory's folders, in the order of the files' names. */
export function readLabelledLines(folder: string): LabelledLine[] {
  const directory = new URL(`${folder}/`, import.meta.url);
  return readdirSync(directory)
    .sort()
    .flatMap((name) => {
      let labels: string[] = [];
      return readFileSync(new URL(name, directory), 'utf8')
        .split(/\r?\n/)
        .flatMap((text) => {
          if (text.startsWith('# ')) labels = text.slice(2).split(' ');
          return text === '' || text.startsWith('# ') ? [] : [{ file: `${folder}/${name}`, labels, text }];
        });
    });
}

export interface LabelledSentence {
  readonly text: string;
  readonly section?: string;
  /** The best profile first, then others that a designer could mean. */
  readonly profiles: readonly Profile[];
}

/** A line is `text` or `section » text`, under a `#` line that names its profiles. */
export function readSentences(folder: string): LabelledSentence[] {
  return readLabelledLines(folder).map(({ file, labels, text: line }) => {
    const profiles = labels.filter(isProfile);
    if (profiles.length === 0 || profiles.length < labels.length) {
      throw new Error(`${file}: "${labels.join(' ')}", above "${line}", is not a list of profiles.`);
    }
    const [first = '', second] = line.split(' » ');
    return second === undefined ? { text: first, profiles } : { text: second, section: first, profiles };
  });
}

export interface LabelledCard {
  readonly text: string;
  /** The outermost first. */
  readonly headings: readonly string[];
  readonly profiles: readonly Profile[];
}

/** The cards of each training document. A line is a Markdown heading, or `profile[,profile] text`. */
export function readDocuments(): LabelledCard[][] {
  const directory = new URL('documents/', import.meta.url);
  return readdirSync(directory)
    .sort()
    .map((name) => {
      let open: { level: number; title: string }[] = [];
      const lines = readFileSync(new URL(name, directory), 'utf8').split(/\r?\n/);
      return lines.filter(Boolean).flatMap((line) => {
        const [start = ''] = line.split(' ');
        const text = line.slice(start.length + 1);
        if (start.startsWith('#')) {
          open = [...open.filter(({ level }) => level < start.length), { level: start.length, title: titleOf(text) }];
          return [];
        }
        const profiles = start.split(',');
        if (!profiles.every(isProfile)) throw new Error(`documents/${name}: "${line}" does not start with profiles.`);
        return { text, headings: open.map(({ title }) => title), profiles };
      });
    });
}

export interface Lexicon {
  readonly concepts: readonly string[];
  /** Each term's concepts, as indexes into `concepts`. */
  readonly book: ReadonlyMap<number, readonly number[]>;
}

export function readLexicon(): Lexicon {
  const lines = readLabelledLines('lexicon');
  const concepts = [...new Set(lines.flatMap(({ labels }) => labels))];
  const entries = lines.flatMap(({ labels, text }) =>
    splitPhrases(text).flatMap((term) => labels.map((label): [string, number] => [term, concepts.indexOf(label)])),
  );
  return { concepts, book: phraseBook(entries) };
}
