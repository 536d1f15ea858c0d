import type { CommentSubject, ProjectComment } from '../../schemas/comment';
import type { CommentChange, Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { byId, idsOf, patched, unlessEmpty } from '../collections';
import { quotationOf } from '../project/comments';
import { randomId } from '../project/ids';
import { applyChange } from './change';
import { assertKnown, assertNew, missing } from './id-checks';

/** The card or the class need not exist any more, but a reply needs the first comment of its thread. */
export function addComments(project: Project, added: readonly ProjectComment[]): Project {
  const { comments: before = [] } = project;
  assertNew('comment', idsOf(before), added);
  const comments = [...before, ...added];
  assertKnown(
    'comment',
    idsOf(comments.filter(({ replyTo }) => replyTo === undefined)),
    added.map(({ replyTo }) => replyTo),
  );
  return added.length === 0 ? project : { ...project, comments };
}

export function changeComments(project: Project, changes: readonly CommentChange[]): Project {
  const comments = byId(project.comments ?? []);
  for (const change of changes) {
    const comment = comments.get(change.id);
    if (!comment) throw missing('comment', change.id);
    comments.set(comment.id, applyChange(comment, change));
  }
  return changes.length === 0 ? project : patched(project, { comments: [...comments.values()] });
}

/** Their replies go with them. */
export function removeComments(project: Project, ids: readonly string[]): Project {
  const { comments = [] } = project;
  assertKnown('comment', idsOf(comments), ids);
  const removed = new Set<string | undefined>(ids);
  const rest = comments.filter(({ id, replyTo }) => !removed.has(id) && !removed.has(replyTo));
  return ids.length === 0 ? project : patched(project, { comments: unlessEmpty(rest) });
}

export function newComment(
  project: Project,
  { of, on }: CommentSubject,
  { replyTo, ...said }: Pick<ProjectComment, 'author' | 'date' | 'text' | 'replyTo'>,
): Edit {
  const context = replyTo === undefined ? quotationOf(project, { of, on }) : { replyTo };
  return { type: 'add-comments', comments: [{ id: randomId(), of, on, ...said, ...context }] };
}

export function setResolved(comments: readonly ProjectComment[], isResolved: boolean): Edit {
  return { type: 'change-comments', changes: comments.map(({ id }) => ({ id, resolved: isResolved || null })) };
}
