import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';

/** What can be told about a card only by looking at all the others. */
export interface Survey {
  /** For each card that repeats an earlier one, the id of the first. */
  readonly repeats: ReadonlyMap<string, string>;
  readonly severities: Project['severities'];
}

const wordings = new WeakMap<Requirement, string>();

/** Case, spacing, quotes and full stops make no difference to what a card asks for. Signs and digits do. */
function wordingOf(requirement: Requirement): string {
  let wording = wordings.get(requirement);
  if (wording === undefined) {
    wording = requirement.text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s"'‘’“”!;。、]|[.,](?!\d)/g, '');
    wordings.set(requirement, wording);
  }
  return wording;
}

export function surveyOf({ requirements, severities }: Project): Survey {
  const firsts = new Map<string, string>();
  const repeats = new Map<string, string>();
  for (const requirement of requirements.values()) {
    const wording = requirement.skip ? '' : wordingOf(requirement);
    if (!wording) continue;
    const first = firsts.get(wording);
    if (first === undefined) firsts.set(wording, requirement.id);
    else repeats.set(requirement.id, first);
  }
  return { repeats, severities };
}

/** The cards about which two surveys say different things. */
export function* surveyChanges(before: Survey, after: Survey): Iterable<string> {
  for (const [id, first] of after.repeats) if (before.repeats.get(id) !== first) yield id;
  for (const id of before.repeats.keys()) if (!after.repeats.has(id)) yield id;
}
