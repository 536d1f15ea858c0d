import type { ComponentType } from 'react';
import type { Assessment, Finding } from '../../core/judge/analysis';
import type { PlainId } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';

/** Something to draw among others of its kind, the lowest `order` first. It may draw nothing. */
export interface Part<Props = object> {
  readonly id: string;
  readonly order: number;
  readonly Component: ComponentType<Props>;
}

export interface Tab extends Part {
  readonly label: PlainId;
}

/** What a folder adds to the editor. Its `feature.ts` exports one as `feature`, and `main.tsx` finds it. */
export interface Feature {
  readonly commands?: readonly Command[];
  /** Each fills the window under the top bar. Board 10, Table 20, Simulate 30, Diagrams 40, Review 50, Code 60. */
  readonly views?: readonly Tab[];
  /** Tabs beside the board. The cards to place are 10. */
  readonly sidePanes?: readonly Tab[];
  /** In the inspector of one card. Its problems are 10, its needs 20, why 40, why not 41, its details 90. */
  readonly cardSections?: readonly Part<{ card: Assessment }>[];
  /** In the inspector of a class. Its facts are 10. */
  readonly classSections?: readonly Part<{ projectClass: ProjectClass }>[];
  /** Small buttons after a problem's fixes. */
  readonly findingActions?: readonly Part<{ finding: Finding }>[];
  /** Inside every card that is drawn on the board or in the list, so they must be cheap. */
  readonly cardMarks?: readonly Part<{ id: string }>[];
  /** On the board, in its coordinates. `useCardRects` says where the cards are. */
  readonly boardOverlays?: readonly Part[];
  /** Further ways to start, on the welcome screen: each a `<WelcomeAction>`. */
  readonly welcomeActions?: readonly Part[];
  /** Under the top bar in every view, and above the welcome screen. Also the place for a hook that always runs. */
  readonly banners?: readonly Part[];
  /** Runs once, before the first drawing. */
  start?(): void | Promise<void>;
}
