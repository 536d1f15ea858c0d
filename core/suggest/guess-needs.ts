import type { Guess } from './guess';
import { guessWith } from './guess-with';
import { Model } from './model/model';
import trained from './model/model.generated.json' with { type: 'json' };

let model: Model | undefined;

/** What a requirement's words, and the heading that it stands under, say about its needs. */
export function guessNeeds(text: string, section?: string): Guess {
  model ??= new Model(trained);
  return guessWith(model, text, section);
}
