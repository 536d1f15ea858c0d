import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { byId, idsOf } from '../collections';
import { otherSide, type Versions } from './merge-values';

/**
 * Keeps a comment that one side deleted while the other answered or resolved it, so that comments cause no conflict.
 * It is taken out of the base, which makes it the other side's addition.
 */
export function keepDiscussed(projects: Versions<Project>): { projects: Versions<Project>; notes: Message[] } {
  const before = byId(projects.base.comments ?? []);
  const kept = SIDES.flatMap((side) => {
    const left = idsOf(projects[side].comments ?? []);
    return (projects[otherSide(side)].comments ?? [])
      .filter((each) => !dequal(each, before.get(each.id)))
      .flatMap(({ id, replyTo = id }) => [id, replyTo])
      .flatMap((id) => (left.has(id) ? [] : (before.get(id) ?? [])));
  });
  if (kept.length === 0) return { projects, notes: [] };
  const ids = idsOf(kept);
  const comments = [...before.values()].filter(({ id }) => !ids.has(id));
  return {
    projects: { ...projects, base: { ...projects.base, comments } },
    notes: [...new Set(kept)].map(({ author, text }) => message('comment.kept-in-merge', { author, text })),
  };
}
