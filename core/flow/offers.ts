import type { Edit } from '../../schemas/edit';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { groupBy } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { mapsWithoutTarget } from '../rules/read-card';
import { acceptImplied, impliedStateOf, type StateProposal } from '../suggest/implied/implied-state';
import { cardsOfFeature, type GameFeature } from './features';
import { type Pin, pinOf, type Wire, wireOf } from './flow';
import { wordLinks } from './word-links';

/** A link that the text implies. Nothing has judged it yet, so it has no hop. */
export interface Offer extends Wire {
  /** The value that it leads to, if no card holds that yet. Its pin then has an id that is not in the project. */
  readonly newValue?: StateProposal;
}

/** The links that a feature's words imply and that nobody has drawn. None leads to a class on another map. */
export function offersFor(project: Project, feature: GameFeature): Offer[] {
  const ids = cardsOfFeature(project, feature).map(({ id }) => id);
  const proposals = impliedStateOf(project, new Set(ids));
  const missing = proposals.filter(({ holder }) => holder === undefined);
  const newPins = pinsForValues(project, missing);
  const { cards } = analyse(project);
  const pinFor = (id: string): Pin | undefined => {
    const card = cards.get(id);
    return card && pinOf(project, card);
  };
  const offerOf = (link: Link, newValue?: StateProposal): Offer[] => {
    const [from, to] = [pinFor(link.from), newValue ? newPins.get(newValue) : pinFor(link.to)];
    if (!from || !to || mapsWithoutTarget({ from: from.card, to: to.card }).length > 0) return [];
    return [{ ...wireOf({ ...link, to: to.id }, from, to), hop: undefined, newValue }];
  };
  const offers = [
    ...wordLinks(project, ids).flatMap((link) => offerOf(link)),
    ...proposals.flatMap((each) =>
      each.uses.flatMap(({ id, kind }) =>
        offerOf({ from: id, to: each.holder ?? '', kind }, each.holder === undefined ? each : undefined),
      ),
    ),
  ];
  // Where both find a pair, the implied state knows better whether the value is read or written.
  return [...new Map(offers.map((each) => [JSON.stringify([each.link.from, each.link.to]), each])).values()];
}

/** Shows each value where accepting it would put it. */
function pinsForValues(project: Project, values: readonly StateProposal[]): Map<StateProposal, Pin> {
  if (values.length === 0) return new Map();
  const accepted = applyEdits(project, acceptImplied(project, values));
  const added = analyse(accepted).cards.inOrder.filter(({ requirement }) => !project.requirements.has(requirement.id));
  return new Map(
    values.flatMap((value, index) => {
      const card = added[index];
      return card ? [[value, { ...pinOf(accepted, card), id: `new ${value.key}` }] as const] : [];
    }),
  );
}

/** Draws these links, and adds the values that they lead to. */
export function acceptOffers(project: Project, offers: readonly Offer[]): Edit[] {
  const values = [...groupBy(offers, ({ newValue }) => newValue)].flatMap(([value, toValue]) => {
    const accepted = new Set(toValue.map(({ link }) => link.from));
    return value ? { ...value, uses: value.uses.filter(({ id }) => accepted.has(id)) } : [];
  });
  const links = offers.filter(({ newValue }) => !newValue).map(({ link }) => link);
  return [...acceptImplied(project, values), { type: 'add-links', links }];
}
