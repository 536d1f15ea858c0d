import type { Link, LinkKind } from '../../schemas/link';
import type { Kind } from '../../schemas/needs';
import type { Card } from './read-card';

/** How a card of one kind usually uses a card of another kind. */
const USUAL_LINKS: Readonly<Record<Kind, Partial<Record<Kind, LinkKind>>>> = {
  rule: { data: 'writes', action: 'calls', event: 'calls' },
  input: { data: 'writes', rule: 'calls', action: 'calls', display: 'calls' },
  action: { data: 'writes', event: 'calls' },
  display: { data: 'reads', event: 'reads' },
  event: {},
  data: {},
};

function linkFrom(from: Card, to: Card): Link | undefined {
  const kind = from.needs.kind && to.needs.kind && USUAL_LINKS[from.needs.kind][to.needs.kind];
  return kind && { from: from.requirement.id, to: to.requirement.id, kind };
}

/** The link that two cards' kinds suggest, in whichever direction: a health bar reads health, never the reverse. */
export function likelyLink(one: Card, other: Card): Link | undefined {
  return linkFrom(one, other) ?? linkFrom(other, one);
}
