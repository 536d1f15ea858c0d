import { type Message, message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import type { Link } from '../../../schemas/link';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { addRedirectedLinks } from '../../edits/link-edits';
import { place } from '../../edits/place';
import { pinnedMapsOf } from '../../project/maps';
import { decide } from '../../unreal/decision-tree';
import { isPersonal } from '../../unreal/needs';
import type { Fix } from '../finding';
import type { Card, LinkedCards } from '../read-card';
import { classOnMaps } from '../suggestion';
import { addDerivedCard, derivedCard, placeByNeeds } from './derived-card';

/** Replaces a link that cannot cross the network by a card that can, and the two links through it. */
function rerouteThrough(
  project: Project,
  { link, from }: LinkedCards,
  card: Requirement,
  links: Link[],
  label: Message,
  host?: ProjectClass,
): Fix {
  return {
    label,
    edits: [
      ...addDerivedCard(project, card, link.from),
      ...(host ? [place([card.id], host.id)] : placeByNeeds(project, [card], from.holder)),
      { type: 'remove-links', links: [link] },
      addRedirectedLinks(links),
    ],
  };
}

/** A client can reach the server only through an actor that it owns, and it always owns its controller. */
export function sendRequest(project: Project, linked: LinkedCards): Fix {
  const { link, from } = linked;
  const needs: Needs = { kind: 'action', about: 'player', seenBy: 'owner', lasts: 'match', changedBy: 'client' };
  const request = derivedCard(project, from.requirement, (about) => message('new-card.request', about), needs);
  const links: Link[] = [
    { from: link.from, to: request.id, kind: 'calls' },
    { ...link, from: request.id },
  ];
  const host = requestHost(project, linked);
  return rerouteThrough(
    project,
    linked,
    request,
    links,
    message('fix.request', { best: host?.base ?? 'PlayerController' }),
    host,
  );
}

/** If the controller also serves maps that lack the target, another class that the client owns takes the request. */
function requestHost(project: Project, { from, to }: LinkedCards): ProjectClass | undefined {
  const reaches = (each: ProjectClass): boolean =>
    pinnedMapsOf(project, each).every(({ id }) => to.holder?.maps.some((map) => map.id === id));
  if (!to.holder?.maps.length) return undefined;
  return (['PlayerController', 'PlayerState', 'Character', 'Pawn'] as const)
    .flatMap((family) => classOnMaps(project, family, from.holder?.maps) ?? [])
    .find(reaches);
}

/** What a client cannot read where it is, the server can write to a class that does reach that client. */
export function publishCopy(project: Project, linked: LinkedCards): Fix[] {
  const { link, from, to } = linked;
  const isOwn = isPersonal(to.needs);
  const isPrivate = isOwn && isPersonal(from.needs) && !link.otherPlayer && to.needs.seenBy !== 'everyone';
  const about = isOwn ? 'player' : to.needs.about === 'team' ? 'team' : 'match';
  const needs: Needs = { kind: 'data', about, seenBy: isPrivate ? 'owner' : 'everyone', lasts: 'match' };
  const copy = derivedCard(project, to.requirement, (source) => message('new-card.copy', source), needs);
  const links: Link[] = [
    { from: link.to, to: copy.id, kind: 'writes' },
    { ...link, to: copy.id, kind: 'reads' },
  ];
  const { best } = decide(needs, project.game);
  return best ? [rerouteThrough(project, linked, copy, links, message('fix.copy', { best }))] : [];
}

/** The server cannot touch a screen, but it can announce something that the screen listens for. */
export function sendNotice(project: Project, linked: LinkedCards): Fix[] {
  const { link, from, to } = linked;
  if (link.kind === 'reads' || to.needs.kind === 'data') return [];
  const audience: Needs = isPersonal(from.needs)
    ? { about: 'player', seenBy: 'owner' }
    : { about: 'match', seenBy: 'everyone' };
  const needs: Needs = { kind: 'event', ...audience, lasts: 'match' };
  const notice = derivedCard(project, from.requirement, (about) => message('new-card.notice', about), needs);
  const links: Link[] = [
    { from: link.from, to: notice.id, kind: 'calls' },
    { from: link.to, to: notice.id, kind: 'reads' },
  ];
  const { best } = decide(needs, project.game);
  return best ? [rerouteThrough(project, linked, notice, links, message('fix.notice', { best }))] : [];
}

/** Makes the link start at the interface, which then reads what was pushed to it, or sends what was read from it. */
export function reverseLink({ link, from }: LinkedCards): Fix {
  const handOver = from.needs.kind === 'data' ? 'writes' : 'calls';
  const turned: Link = { from: link.to, to: link.from, kind: link.kind === 'reads' ? handOver : 'reads' };
  return {
    label: message('fix.turn-around', turned),
    edits: [
      { type: 'remove-links', links: [link] },
      { type: 'add-links', links: [turned] },
    ],
  };
}

/** Makes a secret public, and moves it to where public data of its kind belongs. */
export function showToEveryone(project: Project, { requirement: { id }, needs, holder }: Card): Fix[] {
  if (needs.kind !== 'data' || needs.seenBy === 'everyone') return [];
  const change: { id: string; needs: Needs } = { id, needs: { ...needs, seenBy: 'everyone' } };
  return [
    {
      label: message('fix.show-to-everyone', { id }),
      edits: [{ type: 'change-requirements', changes: [change] }, ...placeByNeeds(project, [change], holder)],
    },
  ];
}

/** Says that a link meant the acting player's own object after all. */
export function meanOwnPlayer({ link }: LinkedCards): Fix[] {
  const { otherPlayer, ...own } = link;
  const edits: Edit[] = [
    { type: 'remove-links', links: [link] },
    { type: 'add-links', links: [own] },
  ];
  return otherPlayer ? [{ label: message('fix.own-player'), edits }] : [];
}
