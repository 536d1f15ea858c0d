import type { ContextWeights } from './context';
import { Model } from './model';
import trained from './model.generated.json' with { type: 'json' };

export const SHIPPED_CONTEXT: ContextWeights = trained.context;

let model: Model | undefined;

/** The model that `npm run train` wrote, unpacked on first use. Training must not load this file until it is done. */
export function shippedModel(): Model {
  model ??= new Model(trained);
  return model;
}
