import type { Guess } from './guess';
import { cuesFor } from './model/cues';
import { judgeChances } from './model/judge-chances';
import type { Model } from './model/model';
import { ENOUGH } from './model/passage';
import { shippedModel } from './model/shipped-model';
import { statedNeeds } from './model/stated-needs';
import { splitSentence } from './split-sentence';

/** An import sets aside what is no requirement, and a hidden requirement is worse than an idle card. */
const CLEARLY_NOT = 0.6;
/** A part of a sentence counts as a requirement of its own from this chance. */
const STANDS_ALONE = 0.7;

/** What a requirement's words, and the heading that it stands under, say about its needs. */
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

/** Whether the parts of a sentence belong in different classes. "Run and jump" is no compound worth splitting. */
function joinsSeveral(model: Model, text: string): boolean {
  const parts = splitSentence(text.slice(0, ENOUGH));
  if (parts.length < 2) return false;
  const choices = parts.map((part) => judgeChances(model.read(part).chances));
  return new Set(choices.flatMap(({ answer, chance }) => (answer && chance >= STANDS_ALONE ? [answer] : []))).size > 1;
}
