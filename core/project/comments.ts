import type { Translator } from '../../messages/translator';
import type { CommentSubject, NamedClass, ProjectComment } from '../../schemas/comment';
import type { Project } from '../../schemas/project';
import { groupBy, patched } from '../collections';
import { lru } from '../memoize';
import { foldCase } from '../text';
import { classById, classOf } from './classes';
import { mainCardOf } from './requirements';

type Comments = Pick<Project, 'comments'>;

const NONE: readonly ProjectComment[] = [];
const CLASS_PREFIX = 'class:';

/** Names what a comment is on. It is also the id of its agenda item, so a card's key is the card's id. */
export const subjectKey = ({ of, on }: CommentSubject): string => (of === 'class' ? CLASS_PREFIX + on : on);

export const isClassKey = (key: string): boolean => key.startsWith(CLASS_PREFIX);

/** Sorts oldest first, because a merge may leave the comments out of order in the file. */
const indexOf = lru((comments: readonly ProjectComment[]) =>
  groupBy(
    comments.toSorted((a, b) => a.date.localeCompare(b.date)),
    subjectKey,
  ),
);

export function commentsBySubject({ comments }: Comments): ReadonlyMap<string, readonly ProjectComment[]> {
  return indexOf(comments ?? NONE);
}

export const commentsOn = (project: Comments, key: string): readonly ProjectComment[] =>
  commentsBySubject(project).get(key) ?? NONE;

/** A bare agreement asks nothing of anyone, unless the card changed before it came back. */
export const isBareAgreement = ({ stance, text, outdated }: ProjectComment): boolean =>
  stance === 'agree' && text === '' && !outdated;

export const isOpen = (comment: ProjectComment): boolean => !comment.resolved && !isBareAgreement(comment);

export const hasOpenComments = (project: Comments, key: string): boolean => commentsOn(project, key).some(isOpen);

/** Each thread is a comment and then its replies. */
export function threadsOf(comments: readonly ProjectComment[]): ProjectComment[][] {
  return [...groupBy(comments, ({ id, replyTo }) => replyTo ?? id).values()].map((thread) =>
    thread.toSorted((a, b) => Number(a.replyTo !== undefined) - Number(b.replyTo !== undefined)),
  );
}

/** A bare agreement lapses when its card changes. Any other comment stands until it is resolved. */
export function stands(project: Project, comment: ProjectComment): boolean {
  return isOpen(comment) || (!comment.resolved && changesSince(project, comment).length === 0);
}

/** What people still hold about a subject: the open threads in full, and the agreements. */
export function standingComments(project: Project, key: string): ProjectComment[] {
  return threadsOf(commentsOn(project, key))
    .filter((thread) => thread.some((each) => stands(project, each)))
    .flat();
}

/** Names are typed by hand, so case and spacing do not tell two people apart. */
export const personKey = (name: string): string => foldCase(name).replace(/\s+/g, ' ').trim();

/** Whether people want a card in different classes, or one of them disputes what another agrees to. */
export function isContested(project: Project, key: string): boolean {
  const stances = commentsOn(project, key).filter((each) => each.stance && stands(project, each));
  const latest = [...new Map(stances.map((each) => [personKey(each.author), each])).values()];
  const wanted = new Set(
    latest.filter(({ stance }) => stance !== 'dispute').map(({ proposed, seenIn }) => (proposed ?? seenIn)?.id),
  );
  return wanted.size > 1 || latest.some(({ stance, seenIn }) => stance === 'dispute' && wanted.has(seenIn?.id));
}

export type Quotation = Pick<ProjectComment, 'seenIn'> & { readonly quote: string };

/** A card or a class as it is now. There is none if it is gone. */
export function quotationOf(project: Project, { of, on }: CommentSubject): Quotation | undefined {
  if (of === 'class') {
    const quote = classById(project, on)?.name;
    return quote === undefined ? undefined : { quote };
  }
  const card = project.requirements.get(on);
  const holder = card && classOf(project, mainCardOf(project, card));
  return card && patched<Quotation>({ quote: card.text }, { seenIn: holder && { id: holder.id, name: holder.name } });
}

/** The card's text or the class's name that has comments under this key, even if it is gone. */
export function subjectText(project: Project, key: string): string | undefined {
  const comments = commentsOn(project, key);
  const [first] = comments;
  return first && (quotationOf(project, first)?.quote ?? comments.findLast(({ quote }) => quote)?.quote ?? first.on);
}

export type SubjectChange = 'gone' | 'reworded' | 'moved';

/** How a card or a class differs from what a comment's author saw. */
export function changesSince(project: Project, comment: ProjectComment): SubjectChange[] {
  const now = quotationOf(project, comment);
  if (!now) return ['gone'];
  if (comment.quote === undefined) return [];
  return [
    ...(comment.quote === now.quote ? [] : (['reworded'] as const)),
    ...(comment.seenIn?.id === now.seenIn?.id ? [] : (['moved'] as const)),
  ];
}

export const currentName = (project: Project, { id, name }: NamedClass): string => classById(project, id)?.name ?? name;

/** Such as "proposes APlayerState". A comment without a stance has none. */
export function describeStance(project: Project, comment: ProjectComment, t: Translator): string {
  const { stance, proposed, outdated } = comment;
  if (stance === 'agree' && outdated) return t('comment.agreed-earlier');
  if (stance === 'propose') return t('comment.proposes', { name: proposed ? currentName(project, proposed) : '' });
  return stance ? t(`comment.${stance}s`) : '';
}

/** A comment on one line, with its author. */
export function describeComment(project: Project, comment: ProjectComment, t: Translator): string {
  const { author, text } = comment;
  return t('comment.line', { author, stance: describeStance(project, comment, t), text });
}
