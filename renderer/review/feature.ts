import { lazy } from 'react';
import { outdatedAgreements } from '../../core/edits/changed-terms';
import { activeReview, endedReviews, lastReviewed } from '../../core/review/reviews';
import { message } from '../../messages/translator';
import { ANSWERS_EXTENSION } from '../../schemas/answers';
import type { Feature } from '../app/features';
import { compareWith } from '../compare/comparing';
import { host } from '../host/host';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, hasProject, useProjectStore } from '../store/project';
import { isInView } from '../store/view';
import { BackToReview } from './back-to-review';
import { DECISION_COMMANDS, MOVE_COMMANDS } from './decision-commands';
import { DecisionsSection } from './decisions';
import {
  endMeeting,
  isPresenting,
  resumePresenting,
  stepSlide,
  stopPresenting,
  syncPresenterWithProject,
} from './meeting';

const ReviewView = lazy(async () => ({ default: (await import('./review-view')).ReviewView }));

const isUnderWay = (): boolean => activeReview(currentProject()) !== undefined;

async function compareWithLastReview(): Promise<void> {
  const reviewed = lastReviewed(currentProject());
  if (reviewed) await compareWith(reviewed, currentT()('review.last'));
}

async function pickAnswers(): Promise<void> {
  const extensions = [ANSWERS_EXTENSION, 'json', 'txt'];
  const files = await host.pickFiles({ label: currentT()('answers.files'), extensions, multiple: true });
  await (await import('./bring-back-answers')).bringBackAnswers(files);
}

/** An edit of a class or of the game ends agreements on cards that may be far out of sight. */
function announceEndedAgreements(): void {
  useProjectStore.subscribe(({ project, past }, before) => {
    if (past.at(-1) !== before.project) return;
    const ended = outdatedAgreements(project, before.project).filter(
      (id) => project.requirements.get(id)?.status !== 'agreed',
    );
    if (ended.length > 0) notify(message('review.proposed-again', { count: ended.length }));
  });
}

export const feature: Feature = {
  views: [{ id: 'review', label: 'review.title', order: 50, Component: ReviewView }],
  cardSections: [{ id: 'decisions', order: 15, Component: DecisionsSection }],
  banners: [{ id: 'back-to-review', order: 22, Component: BackToReview }],
  start() {
    syncPresenterWithProject();
    announceEndedAgreements();
  },
  commands: [
    ...DECISION_COMMANDS,
    ...MOVE_COMMANDS,
    // A presentation remote sends the page or arrow keys, and F5 and Escape to start and stop.
    {
      id: 'review.next',
      label: 'review.next',
      keys: ['PageDown', 'ArrowRight'],
      repeats: true,
      when: isPresenting,
      perform: () => stepSlide(1),
    },
    {
      id: 'review.previous',
      label: 'review.previous',
      keys: ['PageUp', 'ArrowLeft'],
      repeats: true,
      when: isPresenting,
      perform: () => stepSlide(-1),
    },
    { id: 'review.pause', label: 'review.pause', keys: ['Escape'], when: isPresenting, perform: stopPresenting },
    {
      id: 'review.resume',
      label: 'review.resume',
      keys: ['F5'],
      when: () => isUnderWay() && !isPresenting(),
      perform: resumePresenting,
    },
    {
      id: 'review.end',
      label: 'review.end',
      keys: ['E'],
      when: () => isUnderWay() && isInView('review'),
      perform: endMeeting,
    },
    {
      id: 'review.send',
      label: 'send.command',
      menu: ['file', 54],
      when: () => hasProject() && currentProject().requirements.size > 0,
      perform: async () => (await import('./send-for-review')).sendForReview(),
    },
    { id: 'review.bring-back', label: 'answers.command', menu: ['file', 55], when: hasProject, perform: pickAnswers },
    {
      id: 'review.compare',
      label: 'review.compare',
      menu: ['view', 41],
      when: () => endedReviews(currentProject()).some(({ baseline }) => baseline),
      perform: compareWithLastReview,
    },
  ],
};
