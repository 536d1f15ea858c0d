import { type ReactNode, useState } from 'react';
import { hasProposedClasses } from '../../core/actions/class-choices';
import { type CardSection, sectionsToPlace } from '../../core/actions/sections';
import { proposeClasses } from '../../core/propose/classes';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { currentProject, edit, undo, useProjectStore } from '../store/project';
import { Dialog } from '../ui/dialog';
import { type ClassChoices, ClassesStep } from './classes-step';
import { GameStep } from './game-step';
import { SectionStep } from './section-step';
import type { Frame, StepProps } from './step-frame';

/** What the walkthrough is about. */
export interface WalkthroughScope {
  /** The cards that an import has just added. Without them it is about every card. */
  readonly among?: ReadonlySet<string>;
  readonly asksAboutGame: boolean;
}

type Position =
  | { readonly stage: 'game' }
  | { readonly stage: 'classes' }
  | { readonly stage: 'sections'; readonly sections: readonly CardSection[]; readonly at: number };

/** The step after this one, or the first. A step with nothing to say is passed over. */
export function nextPosition(project: Project, scope: WalkthroughScope, from?: Position): Position | undefined {
  if (!from && scope.asksAboutGame) return { stage: 'game' };
  if (from?.stage === 'sections') return from.at + 1 < from.sections.length ? { ...from, at: from.at + 1 } : undefined;
  if (from?.stage !== 'classes' && proposeClasses(project, scope.among).length > 0) return { stage: 'classes' };
  const sections = sectionsToPlace(project, scope.among);
  return sections.length > 0 ? { stage: 'sections', sections, at: 0 } : undefined;
}

/** Whoever comes back has chosen their classes, and goes on with the sections. The rest are one step back. */
function firstTrail(scope: WalkthroughScope, first: Position): readonly Position[] {
  const isResumed = first.stage === 'classes' && !scope.among && hasProposedClasses(currentProject());
  const next = isResumed && nextPosition(currentProject(), scope, first);
  return next ? [first, next] : [first];
}

interface Props {
  readonly scope: WalkthroughScope;
  readonly first: Position;
  close(isFinished?: boolean): void;
}

/** Leads from a document's cards to the game's own classes: the game, its classes, and then one section at a time. */
export function Walkthrough({ scope, first, close }: Props): ReactNode {
  const t = useT();
  const [trail, setTrail] = useState(() => firstTrail(scope, first));
  const [choices, setChoices] = useState<ClassChoices>({ ticks: new Map(), edited: new Map() });
  // For each version of the project that a step was applied to, the trail as it was then.
  const [trailAt] = useState(() => new WeakMap<Project, readonly Position[]>());
  const [opened] = useState(currentProject);
  const undoTo = useProjectStore(({ past }) => past.at(-1));
  const position = trail.at(-1) ?? first;
  const goOn = (): void => {
    const next = nextPosition(currentProject(), scope, position);
    if (next) setTrail([...trail, next]);
    else close(true);
  };
  const editHere = (edits: readonly Edit[]): boolean => {
    trailAt.set(currentProject(), trail);
    return edit(edits);
  };
  const trailBefore = undoTo && trailAt.get(undoTo);
  const frame: Frame = {
    stage: position.stage,
    progress: position.stage === 'sections' ? { at: position.at + 1, count: position.sections.length } : undefined,
    edit: editHere,
    skip: goOn,
    back: trail.length > 1 ? () => setTrail(trail.slice(0, -1)) : undefined,
    undo:
      trailBefore &&
      (() => {
        undo();
        setTrail(trailBefore);
      }),
  };
  const step: StepProps = { frame, onAccept: (edits) => editHere(edits) && goOn() };
  const section = position.stage === 'sections' && position.sections[position.at];
  return (
    <Dialog title={t('walkthrough.title')} size="large">
      {position.stage === 'game' && <GameStep {...step} isAnswered={currentProject() !== opened} />}
      {position.stage === 'classes' && (
        <ClassesStep {...step} among={scope.among} choices={choices} onChoose={setChoices} />
      )}
      {section && <SectionStep key={trail.length} {...step} section={section} />}
    </Dialog>
  );
}
