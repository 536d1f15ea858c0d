import { lazy } from 'react';
import { activeReview, endedReviews, lastReviewed } from '../../core/review/reviews';
import type { Feature } from '../app/features';
import { compareWith } from '../compare/comparing';
import { currentT } from '../store/preferences';
import { currentProject } from '../store/project';
import { isInView } from '../store/view';
import { DECISION_COMMANDS, MOVE_COMMANDS } from './decision-commands';
import { DecisionsSection } from './decisions';
import {
  endMeeting,
  isPresenting,
  startPresenting,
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

export const feature: Feature = {
  views: [{ id: 'review', label: 'review.title', order: 50, Component: ReviewView }],
  cardSections: [{ id: 'decisions', order: 15, Component: DecisionsSection }],
  start: syncPresenterWithProject,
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
      perform: startPresenting,
    },
    {
      id: 'review.end',
      label: 'review.end',
      keys: ['E'],
      when: () => isUnderWay() && isInView('review'),
      perform: endMeeting,
    },
    {
      id: 'review.compare',
      label: 'review.compare',
      menu: ['view', 41],
      when: () => endedReviews(currentProject()).some(({ baseline }) => baseline),
      perform: compareWithLastReview,
    },
  ],
};
