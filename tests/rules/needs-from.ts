import { MAIN_NEEDS, type Needs, needsSchema } from '../../schemas/needs';

/** `data player everyone match`, in the order the four questions are asked. A `?` leaves one unknown. */
export function needsFrom(answers: string, more: Needs = {}): Needs {
  const words = answers.split(' ');
  const main = MAIN_NEEDS.map((name, index) => [name, words[index]]).filter(([, word]) => word && word !== '?');
  return needsSchema.parse({ ...Object.fromEntries(main), ...more });
}
