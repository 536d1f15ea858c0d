import { ANSWER_LIMITS, type AnswersFile } from '../../schemas/answers';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { digestOf } from '../contract/digest';
import { lru } from '../memoize';

/** Digests of cards from all over a review page, which come back in every reviewer's file. */
export function samplesOf(cards: readonly Requirement[]): string[] {
  const step = Math.ceil(cards.length / ANSWER_LIMITS.samples);
  return cards.filter((_, index) => index % step === 0).map(({ text }) => digestOf(text));
}

const digestsOf = lru(
  (requirements: Project['requirements']) => new Set(Array.from(requirements.values(), ({ text }) => digestOf(text))),
);

/** So few cards may all have been reworded. */
const MAX_SAMPLES_THAT_PROVE_NOTHING = 2;

/** A project may have been renamed or reworked since the page was made, but hardly both. */
export function isOfProject(project: Project, { project: name, samples }: AnswersFile): boolean {
  const found = samples.filter((each) => digestsOf(project.requirements).has(each)).length;
  if (name !== project.name) return found > samples.length / 2;
  return found > 0 || samples.length <= MAX_SAMPLES_THAT_PROVE_NOTHING;
}
