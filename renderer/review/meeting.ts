import { create } from 'zustand';
import { findingOf } from '../../core/review/agenda';
import { agreeRest, type Choice, decide, type Moment, restOfClass } from '../../core/review/decide';
import { dropReview, endReview } from '../../core/review/meeting';
import { nextUndecided, openReview, undecidedIn } from '../../core/review/reviews';
import { message } from '../../messages/translator';
import type { AgendaItem, Review } from '../../schemas/review';
import { host } from '../host/host';
import { currentAnalysis } from '../store/analysis';
import { attempt, notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit, useProjectStore } from '../store/project';
import { useView } from '../store/view';
import { choose } from '../ui/choose';

interface Meeting {
  /** The index of the agenda item on screen. The index after the last item is the closing slide. */
  readonly slideIndex: number;
  /** The start time in milliseconds, moved forward to leave out any interruptions. */
  readonly startTime: number;
  /** The ended review whose minutes are shown. */
  readonly shownReviewId?: string;
}

export const useMeeting = create<Meeting>(() => ({ slideIndex: 0, startTime: 0 }));

const underWay = (): Review | undefined => openReview(currentProject());
export const secondsSince = (startTime: number): number => Math.max(0, Math.floor((Date.now() - startTime) / 1000));
const now = (): Moment => ({ t: currentT(), seconds: secondsSince(useMeeting.getState().startTime) });

export function isPresenting(): boolean {
  const { view, presented } = useView.getState();
  return view === 'review' && presented === view && underWay() !== undefined;
}

export function currentItem(): AgendaItem | undefined {
  return isPresenting() ? underWay()?.agenda[useMeeting.getState().slideIndex] : undefined;
}

function goTo(index: number): void {
  const last = underWay()?.agenda.length ?? 0;
  useMeeting.setState({ slideIndex: index < 0 ? last : Math.min(index, last) });
}

export const turnPage = (by: number): void => goTo(Math.max(0, useMeeting.getState().slideIndex + by));

/** Presents the active review in full screen, starting at its first undecided item. */
export function present(): void {
  const review = underWay();
  if (!review) return;
  useMeeting.setState({
    startTime: Date.now() - (review.decisions.at(-1)?.seconds ?? 0) * 1000,
    shownReviewId: undefined,
  });
  goTo(nextUndecided(review));
  useView.setState({ view: 'review', presented: 'review' });
  void attempt(() => host.setFullScreen(true));
}

export function pause(): void {
  useView.setState({ presented: undefined });
  void attempt(() => host.setFullScreen(false));
}

function moveOn(): void {
  const review = underWay();
  if (review) goTo(nextUndecided(review, useMeeting.getState().slideIndex));
}

/** Records a decision and advances, unless it was only a note or the card still has a problem. */
export function record(choice: Choice): void {
  const item = currentItem();
  const edits = item ? decide(currentProject(), item, choice, now()) : [];
  if (!item || edits.length === 0) return;
  if (!edit(edits)) return;
  const isRemedy =
    choice.kind === 'move' || choice.kind === 'fix' || choice.kind === 'waive' || choice.kind === 'split';
  if (choice.kind !== 'note' && !(isRemedy && findingOf(currentProject(), item))) moveOn();
}

export const currentClassId = (): string | undefined =>
  currentAnalysis().cards.get(currentItem()?.id ?? '')?.holder?.classId;

export function agreeRestOfClass(): void {
  const classId = currentClassId();
  if (classId === undefined) return;
  const count = restOfClass(currentProject(), classId).length;
  if (!edit(agreeRest(currentProject(), classId, now()))) return;
  notify(message('choice.agreed-rest', { count }));
  moveOn();
}

export async function end(): Promise<void> {
  const review = underWay();
  if (!review) return;
  const count = undecidedIn(review).length;
  const isEmpty = review.decisions.length === 0;
  const question = { title: message('review.end.ask'), detail: message('review.end.left', { count }) };
  if (
    count > 0 &&
    !isEmpty &&
    !(await choose({ ...question, choices: [{ answer: 'end', label: message('review.end') }] }))
  )
    return;
  const seconds = isPresenting() ? now().seconds : (review.decisions.at(-1)?.seconds ?? 0);
  if (!edit(isEmpty ? dropReview(currentProject()) : endReview(currentProject(), seconds))) return;
  useMeeting.setState({ shownReviewId: review.id });
}

/** On undo, goes to the card whose decision was undone. Closes the presenter when its review is no longer active. */
export function followProject(): void {
  useProjectStore.subscribe(({ project, opening }, before) => {
    const review = openReview(project);
    if (useView.getState().presented !== 'review') return;
    if (!review || opening !== before.opening) return pause();
    const undone = openReview(before.project)?.decisions[review.decisions.length];
    const index = review.agenda.findIndex(({ id }) => id === undone?.on);
    goTo(index >= 0 ? index : useMeeting.getState().slideIndex);
  });
}
