import type { ReactNode } from 'react';
import type { Assessment, Finding } from '../../core/rules/finding';
import type { Feature } from '../app/features';
import { ProblemNotes } from '../problems/problem-notes';
import { CardLabels } from './card-labels';
import { ClassFacts } from './class-inspector';
import { Why, WhyNot } from './reasons';

/** Errors and warnings come first. Notes get a later section, so that they do not push the needs out of view. */
function problemsSection(areNotes: boolean): (props: { card: Assessment }) => ReactNode {
  const isShown = ({ rule, severity, waiver }: Finding): boolean =>
    rule !== 'unplaced' && !waiver && (severity === 'info') === areNotes;
  return ({ card }) => <ProblemNotes findings={card.findings.filter(isShown)} />;
}

export const feature: Feature = {
  cardSections: [
    { id: 'problems', order: 10, Component: problemsSection(false) },
    { id: 'notes', order: 25, Component: problemsSection(true) },
    { id: 'why', order: 40, Component: Why },
    { id: 'why-not', order: 41, Component: WhyNot },
    { id: 'labels', order: 90, Component: ({ card }) => <CardLabels requirements={[card.requirement]} /> },
  ],
  classSections: [{ id: 'facts', order: 10, Component: ClassFacts }],
};
