import { type Message, translators } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import type { Edit } from '../../edits/edit';
import { patched } from '../../edits/patched';
import { placeOnAnswers } from '../../edits/place';
import { decide } from '../../framework/tree';
import { requirementIds } from '../../project/ids';
import { languageOfText } from '../../suggest/text/language-of-text';

/** A new card that serves another: in its section, with its tags, and worded in the language of its text. */
export function derivedCard(
  project: Project,
  { text, section, tags }: Requirement,
  wording: (about: { text: string }) => Message,
  needs: Needs,
): Requirement {
  const t = translators[languageOfText(text)];
  const card: Requirement = { id: requirementIds(project)(), text: t(wording({ text })) };
  return patched(card, { section, tags, needs: patched({}, needs) });
}

/** Puts cards whose needs are all set where the tree sends them. */
export function placeByNeeds(project: Project, cards: readonly Pick<Requirement, 'id' | 'needs'>[]): Edit[] {
  const answers = cards.flatMap(({ id, needs = {} }) => {
    const { best } = decide(needs, project.game);
    return best && best !== 'split' ? [[id, best] as const] : [];
  });
  return placeOnAnswers(project, answers);
}
