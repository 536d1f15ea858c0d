import { isProfile, type Profile } from '../core/suggest/profiles';
import { readBlocks } from './read-blocks';

export interface Sentence {
  readonly text: string;
  readonly section?: string;
  /** The best profile first, then others that a designer could mean. */
  readonly profiles: readonly Profile[];
}

/** A line is `text` or `section » text`, under a `#` line that names its profiles. */
export function readSentences(folder: string): Sentence[] {
  return readBlocks(folder).map(({ file, labels, text: line }) => {
    const profiles = labels.filter(isProfile);
    if (profiles.length === 0 || profiles.length < labels.length) {
      throw new Error(`${file}: "${labels.join(' ')}", above "${line}", is not a list of profiles.`);
    }
    const [first = '', second] = line.split(' » ');
    return second === undefined ? { text: first, profiles } : { text: second, section: first, profiles };
  });
}
