import type { Finding } from '../../core/judge/analysis';
import type { Feature } from '../app/feature-interface';
import { ProblemNotes } from '../problems/problem-notes';
import { CardDetails } from './card-details';
import { ClassFacts } from './class-inspector';
import { NeedsEditor } from './needs-editor';
import { Why, WhyNot } from './reasons';

const isOpenProblem = ({ rule, waiver }: Finding): boolean => rule !== 'unplaced' && !waiver;

export const feature: Feature = {
  cardSections: [
    {
      id: 'problems',
      order: 10,
      Component: ({ card }) => <ProblemNotes findings={card.findings.filter(isOpenProblem)} />,
    },
    { id: 'needs', order: 20, Component: ({ card }) => <NeedsEditor cards={[card]} /> },
    { id: 'why', order: 40, Component: Why },
    { id: 'why-not', order: 50, Component: WhyNot },
    { id: 'details', order: 90, Component: ({ card }) => <CardDetails requirements={[card.requirement]} /> },
  ],
  classSections: [{ id: 'facts', order: 10, Component: ClassFacts }],
};
