import { dequal } from 'dequal';
import { type Message, translators } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { patched } from '../../collections';
import { placeOnAnswers } from '../../edits/place';
import { requirementIds } from '../../project/ids';
import { linksOf } from '../../project/requirements';
import { languageOfText } from '../../suggest/text/tokenise';
import { decide, isOneClass } from '../../unreal/decision-tree';
import type { Holder } from '../read-card';
import { classOnMaps } from '../suggestion';

/**
 * Makes a card that supports another, with the same section, tags and language. If an earlier fix already made it,
 * that card is reused, so two screens share one copy.
 */
export function derivedCard(
  project: Project,
  { id, text, section, tags }: Requirement,
  wording: (about: { text: string }) => Message,
  needs: Needs,
): Requirement {
  const t = translators[languageOfText(text)];
  const card = patched<Omit<Requirement, 'id'>>(
    { text: t(wording({ text })) },
    { section, tags, needs: patched({}, needs) },
  );
  const earlier = linksOf(project, id)
    .map(({ to }) => project.requirements.get(to))
    .find((each) => each?.text === card.text && dequal(each.needs, card.needs));
  return earlier ?? { id: requirementIds(project)(), ...card };
}

/** Puts cards whose needs are all set where the tree sends them, on the maps of the class that they serve. */
export function placeByNeeds(
  project: Project,
  cards: readonly Pick<Requirement, 'id' | 'needs'>[],
  near: Holder | undefined,
): Edit[] {
  const answers = cards.flatMap(({ id, needs = {} }) => {
    const { best } = decide(needs, near?.game ?? project.game);
    return isOneClass(best) ? [[id, classOnMaps(project, best, near?.maps) ?? best] as const] : [];
  });
  return placeOnAnswers(project, answers);
}

/** Adds a derived card after another, unless an earlier fix made it already. */
export function addDerivedCard(project: Project, card: Requirement, after: string): Edit[] {
  return project.requirements.has(card.id) ? [] : [{ type: 'add-requirements', requirements: [card], after }];
}
