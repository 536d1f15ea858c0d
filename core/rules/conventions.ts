import { type Convention, wordsOfConvention } from '../../schemas/convention';
import { own } from '../../schemas/json';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { classById } from '../project/classes';
import { foldCase } from '../text';

export interface NamedConvention extends Convention {
  readonly className: string;
}

export function conventionsOf(project: Project): NamedConvention[] {
  return (project.conventions ?? []).map((each) => ({
    ...each,
    className: classById(project, each.class)?.name ?? each.class,
  }));
}

/** The first convention that a card matches. One with no condition matches nothing. */
export function conventionFor<Each extends Convention>(
  conventions: readonly Each[],
  { text, tags = [] }: Requirement,
  needs: Needs,
): Each | undefined {
  return conventions.find((convention) => {
    const { tag, needs: wanted = {} } = convention;
    const matches = [
      ...(tag ? [tags.some((each) => foldCase(each) === foldCase(tag))] : []),
      ...wordsOfConvention(convention).map((word) => hasWord(foldCase(text), foldCase(word))),
      ...Object.entries(wanted).map(([name, value]) => (own(needs, name) ?? false) === value),
    ];
    return matches.length > 0 && matches.every(Boolean);
  });
}

/** "coin" is in "coins" and "ore" is not in "score". Chinese has no spaces, so there a word may start anywhere. */
function hasWord(text: string, word: string): boolean {
  const befores = text.split(word).slice(0, -1);
  return befores.some((before) => !/^[a-z]/.test(word) || !/[a-z]$/.test(before));
}
