import type { ComponentType } from 'react';
import type { Assessment, Finding } from '../../core/judge/analysis';
import type { PlainId } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';

/** A component that a feature adds to a shared place. They are sorted by `order`, and may render nothing. */
export interface Part<Props = object> {
  readonly id: string;
  readonly order: number;
  readonly Component: ComponentType<Props>;
}

export interface Tab extends Part {
  readonly label: PlainId;
}

/** What a folder adds to the editor. Its `feature.ts` exports this as `feature`, and `main.tsx` collects them. */
export interface Feature {
  readonly commands?: readonly Command[];
  /**
   * Views fill the window under the top bar. Order: Board 10, Table 20, Simulate 30, Diagrams 40, Review 50, Code 60.
   */
  readonly views?: readonly Tab[];
  /** Tabs beside the board. The list of unplaced cards has order 10. */
  readonly sidePanes?: readonly Tab[];
  /** Sections of a card's inspector. Order: problems 10, needs 20, why 40, why not 41, details 90. */
  readonly cardSections?: readonly Part<{ card: Assessment }>[];
  /** Sections of a class's inspector. The engine facts have order 10. */
  readonly classSections?: readonly Part<{ projectClass: ProjectClass }>[];
  /** Small buttons after a problem's fixes. */
  readonly findingActions?: readonly Part<{ finding: Finding }>[];
  /** These are rendered inside every visible card, so they must be cheap. */
  readonly cardMarks?: readonly Part<{ id: string }>[];
  /** Overlays are drawn in board coordinates. `useCardRects` gives the positions of the cards. */
  readonly boardOverlays?: readonly Part[];
  /** Extra entries on the welcome screen. Each renders a `<WelcomeAction>`. */
  readonly welcomeActions?: readonly Part[];
  /** Banners appear under the top bar and above the welcome screen. They can also host a hook that must always run. */
  readonly banners?: readonly Part[];
  /** Runs once, before the first render. */
  start?(): void | Promise<void>;
}
