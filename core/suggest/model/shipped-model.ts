import { Model } from './model';
import trained from './model.generated.json' with { type: 'json' };

let model: Model | undefined;

/** The model that `npm run train` wrote, unpacked when it is first asked for. */
export function shippedModel(): Model {
  model ??= new Model(trained);
  return model;
}
