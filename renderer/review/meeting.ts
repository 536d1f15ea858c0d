import { create } from 'zustand';
import { classById } from '../../core/project/classes';
import { frameworkOf } from '../../core/project/framework';
import { pinnedMapsOf } from '../../core/project/maps';
import {
  agreeUncontested,
  type DecisionContext,
  decide,
  type ReviewChoice,
  uncontestedCards,
} from '../../core/review/decide';
import { endReview, nextOpen, openItems } from '../../core/review/progress';
import { activeReview, discardReview } from '../../core/review/reviews';
import { message } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import type { AgendaItem, Review } from '../../schemas/review';
import { host } from '../host/host';
import { currentAnalysis } from '../store/analysis';
import { chosenMap } from '../store/map';
import { attempt, notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit, onOpening, useProjectStore } from '../store/project';
import { showView, useView } from '../store/view';
import { ask } from '../ui/ask';

export type AgendaOrder = 'worst' | 'walk' | 'comments';

interface MeetingState {
  /** Which agenda is offered for the next review. */
  readonly order: AgendaOrder;
  /** The index of the agenda item on screen. The index after the last item is the closing slide. */
  readonly slideIndex: number;
  /** The start time in milliseconds, moved forward to leave out any interruptions. */
  readonly startTime: number;
  /** The ended review whose minutes are shown. */
  readonly shownReviewId?: string;
}

export const useMeeting = create<MeetingState>(() => ({ order: 'worst', slideIndex: 0, startTime: 0 }));

onOpening(() => useMeeting.setState({ order: 'worst' }));

const currentReview = (): Review | undefined => activeReview(currentProject());
export const secondsSince = (startTime: number): number => Math.max(0, Math.floor((Date.now() - startTime) / 1000));
const decisionContext = (): DecisionContext => ({
  t: currentT(),
  seconds: secondsSince(useMeeting.getState().startTime),
});

export function isPresenting(): boolean {
  const { view, presented } = useView.getState();
  return view === 'review' && presented === view && currentReview() !== undefined;
}

export function currentItem(): AgendaItem | undefined {
  return isPresenting() ? currentReview()?.agenda[useMeeting.getState().slideIndex] : undefined;
}

function goToSlide(index: number): void {
  const last = currentReview()?.agenda.length ?? 0;
  useMeeting.setState({ slideIndex: index < 0 ? last : Math.min(index, last) });
}

export const stepSlide = (by: number): void => goToSlide(Math.max(0, useMeeting.getState().slideIndex + by));

/** Presents the active review in full screen, starting at its first open item. */
export function startPresenting(): void {
  const review = currentReview();
  if (!review) return;
  useMeeting.setState({
    startTime: Date.now() - (review.decisions.at(-1)?.seconds ?? 0) * 1000,
    shownReviewId: undefined,
    order: 'worst',
  });
  goToSlide(nextOpen(currentProject(), review));
  useView.setState({ view: 'review', presented: 'review' });
  void attempt(() => host.setFullScreen(true));
}

/** A meeting that only looked at another view goes on from its slide, with its clock still running. */
export function resumePresenting(): void {
  if (useView.getState().presented === 'review') showView('review');
  else startPresenting();
}

export function stopPresenting(): void {
  useView.setState({ presented: undefined });
  void attempt(() => host.setFullScreen(false));
}

/** Stays on the slide for as long as something on it is open. */
function goToNextOpen(): void {
  const review = currentReview();
  if (review) goToSlide(nextOpen(currentProject(), review, useMeeting.getState().slideIndex));
}

export function recordDecision(choice: ReviewChoice): void {
  const item = currentItem();
  const edits = item ? decide(currentProject(), item, choice, decisionContext()) : [];
  if (!item || edits.length === 0 || !edit(edits)) return;
  if (choice.kind === 'agree' && currentProject().requirements.get(item.id)?.status !== 'agreed') {
    notify(message('choice.not-agreed', { id: item.id }));
  }
  if (choice.kind !== 'note') goToNextOpen();
}

export const currentClassId = (): string | undefined =>
  currentAnalysis().cards.get(currentItem()?.id ?? '')?.holder?.classId;

/** The classes that the keys 1 to 9 stand for. They are those of the card's own map, whichever the board shows. */
export function keyedOnSlide(): readonly (ProjectClass | undefined)[] {
  const project = currentProject();
  const holder = classById(project, currentClassId());
  const maps = holder ? pinnedMapsOf(project, holder) : [];
  const shown = chosenMap();
  return frameworkOf(project, maps.find(({ id }) => id === shown?.id) ?? maps[0] ?? shown);
}

/** Choosing the class that the slide's card is in agrees it. */
export function placeOnSlide(classId: string): void {
  recordDecision(classId === currentClassId() ? { kind: 'agree' } : { kind: 'move', classId });
}

export function agreeRestOfClass(): void {
  const classId = currentClassId();
  const item = currentItem();
  if (!item || classId === undefined) return;
  const count = uncontestedCards(currentProject(), classId).length;
  if (!edit(agreeUncontested(currentProject(), item, decisionContext()))) return;
  notify(message('choice.agreed-rest', { count }));
  goToNextOpen();
}

export async function endMeeting(): Promise<void> {
  const review = currentReview();
  if (!review) return;
  const countOpen = (): number => openItems(currentProject(), currentReview() ?? review).length;
  // The file may be reloaded while the question is open, and bring a teammate's decisions.
  const isEmpty = (): boolean => currentReview()?.decisions.length === 0;
  const confirm = (): Promise<true | undefined> =>
    ask(message('review.end.ask'), () => message('review.end.left', { count: countOpen() }), [
      { answer: true, label: 'review.end', look: 'primary' },
    ]);
  if (countOpen() > 0 && !isEmpty() && !(await confirm())) return;
  if (currentReview()?.id !== review.id) return notify(message('files.gone.decision'), { tone: 'warning' });
  const seconds = isPresenting() ? decisionContext().seconds : (review.decisions.at(-1)?.seconds ?? 0);
  if (!edit(isEmpty() ? discardReview(currentProject()) : endReview(currentProject(), seconds))) return;
  useMeeting.setState({ shownReviewId: review.id });
}

/** On undo, goes to the card whose decision was undone, and on a reload stays on its card. Closes the presenter when its review is no longer active. */
export function syncPresenterWithProject(): void {
  useProjectStore.subscribe(({ project, opening, reloads }, before) => {
    const review = activeReview(project);
    if (useView.getState().presented !== 'review') return;
    if (!review || opening !== before.opening) return stopPresenting();
    const earlier = activeReview(before.project);
    const wanted =
      reloads === before.reloads
        ? earlier?.decisions[review.decisions.length]?.on
        : earlier?.agenda[useMeeting.getState().slideIndex]?.id;
    const index = review.agenda.findIndex(({ id }) => id === wanted);
    goToSlide(index >= 0 ? index : useMeeting.getState().slideIndex);
  });
}
