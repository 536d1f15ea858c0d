import type { Guess } from './guess';
import { cuesFor } from './model/cues';
import { judgeChances } from './model/judge-chances';
import type { Model } from './model/model';
import { statedNeeds } from './model/stated-needs';
import { splitSentence } from './split-sentence';

const UNKNOWN: Guess = { nature: 'requirement', needs: {}, cues: [] };
/** A part of a sentence counts as a requirement of its own from this chance. */
const STANDS_ALONE = 0.7;

/** A model's guess. Training calls this with models that are not the shipped one. */
export function guessWith(model: Model, text: string, section?: string): Guess {
  const reading = model.read(text, section);
  const { profile, index, needs } = judgeChances(reading.chances);
  const cues = cuesFor(model, reading, index);
  if (cues.length === 0) return UNKNOWN;
  if (profile === 'vague' || profile === 'other') return { nature: profile, needs: {}, cues };
  const nature = joinsSeveral(model, text) ? 'compound' : 'requirement';
  return { nature, needs: { ...needs, ...statedNeeds(model, reading.passage, needs) }, cues };
}

/** Whether the parts of a sentence belong in different classes. "Run and jump" is no compound worth splitting. */
function joinsSeveral(model: Model, text: string): boolean {
  const parts = splitSentence(text);
  if (parts.length < 2) return false;
  const choices = parts.map((part) => judgeChances(model.read(part).chances));
  return new Set(choices.flatMap(({ answer, chance }) => (answer && chance >= STANDS_ALONE ? [answer] : []))).size > 1;
}
