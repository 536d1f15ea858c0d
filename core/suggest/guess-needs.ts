import type { Guess } from './guess';
import { cuesFor } from './model/cues';
import { judgeChances } from './model/judge-chances';
import type { Model } from './model/model';
import { ENOUGH } from './model/passage';
import { shippedModel } from './model/shipped-model';
import { statedNeeds } from './model/stated-needs';
import { splitSentence } from './split-sentence';

/**
 * An import sets aside text that is not a requirement. The bar is high, since hiding a real one is the worse mistake.
 */
const CLEARLY_NOT = 0.6;
/** A part of a sentence counts as a separate requirement at this probability or above. */
const STANDS_ALONE = 0.7;

/** Guesses a requirement's needs from its text and its heading. */
export function guessNeeds(text: string, section?: string): Guess {
  const model = shippedModel();
  const reading = model.read(text, section);
  const { profile, index, chance, needs } = judgeChances(reading.chances);
  const cues = cuesFor(model, reading, index);
  if (cues.length === 0) return { nature: 'requirement', needs: {}, cues };
  if (profile === 'vague' || profile === 'other') {
    return { nature: chance >= CLEARLY_NOT ? profile : 'requirement', needs: {}, cues };
  }
  const nature = joinsSeveral(model, text) ? 'compound' : 'requirement';
  return { nature, needs: { ...needs, ...statedNeeds(model, reading.passage, needs) }, cues };
}

/** Whether the parts of a sentence belong in different classes. "Run and jump" is not worth splitting. */
function joinsSeveral(model: Model, text: string): boolean {
  const parts = splitSentence(text.slice(0, ENOUGH));
  if (parts.length < 2) return false;
  const choices = parts.map((part) => judgeChances(model.read(part).chances));
  return new Set(choices.flatMap(({ answer, chance }) => (answer && chance >= STANDS_ALONE ? [answer] : []))).size > 1;
}
