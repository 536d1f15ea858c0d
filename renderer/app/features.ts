import type { ComponentType } from 'react';
import type { Assessment, Finding } from '../../core/rules/finding';
import type { PlainId } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';
import { currentProject, hasProject } from '../store/project';
import { isInView, showView } from '../store/view';

/** A component that a feature adds to a shared place. They are sorted by `order`, and may render nothing. */
export interface Contribution<Props = object> {
  readonly id: string;
  readonly order: number;
  readonly Component: ComponentType<Props>;
}

interface Tab extends Contribution {
  readonly label: PlainId;
}

interface View extends Tab {
  /** Whether the project has a use for it. If not, it has no tab. */
  when?(project: Project): boolean;
  /** A view without one takes the next of Mod+1, Mod+2 and so on, which must not change. */
  readonly shortcut?: string;
}

/** What a folder adds to the editor. Its `feature.ts` exports this as `feature`, and `main.tsx` collects them. */
export interface Feature {
  readonly commands?: readonly Command[];
  /**
   * Views fill the window under the top bar. Order: Board 10, Graph 15, Table 20, Simulate 30, Diagrams 40, Review 50,
   * Code 60, Maps 90.
   */
  readonly views?: readonly View[];
  /** Tabs beside the board. The list of unplaced cards has order 10. */
  readonly sidePanes?: readonly Tab[];
  /** Sections of a card's inspector. Order: problems 10, then the needs at 20, why 40, why not 41, labels 90. */
  readonly cardSections?: readonly Contribution<{ card: Assessment }>[];
  /** Sections of a class's inspector. The engine facts have order 10. */
  readonly classSections?: readonly Contribution<{ projectClass: ProjectClass }>[];
  /** Small buttons after a problem's fixes. */
  readonly findingActions?: readonly Contribution<{ finding: Finding }>[];
  /** These are rendered inside every visible card, so they must be cheap. */
  readonly cardMarks?: readonly Contribution<{ id: string }>[];
  /** Overlays are drawn in board coordinates. `useCardRects` gives the positions of the cards. */
  readonly boardOverlays?: readonly Contribution[];
  /** Extra entries on the welcome screen. Each renders a `<WelcomeAction>`. */
  readonly welcomeActions?: readonly Contribution[];
  /** Banners appear under the top bar and above the welcome screen. They can also host a hook that must always run. */
  readonly banners?: readonly Contribution[];
  /** Runs once, before the first render. */
  start?(): void | Promise<void>;
}

type InstalledFeatures = Required<Omit<Feature, 'start'>>;

function viewCommand(view: View, index: number, all: readonly View[]): Command {
  const { id, label, when, shortcut } = view;
  return {
    id: `view.${id}`,
    label,
    keys: [shortcut ?? `Mod+${all.filter((each) => !each.shortcut).indexOf(view) + 1}`],
    menu: ['view', 10 + index],
    when: () => hasProject() && (when?.(currentProject()) ?? true),
    checked: () => isInView(id),
    perform: () => showView(id),
  };
}

function mergeFeatures(all: readonly Feature[]): InstalledFeatures {
  const ordered = <Item extends { order: number }>(of: (feature: Feature) => readonly Item[] | undefined): Item[] =>
    all.flatMap((feature) => of(feature) ?? []).sort((a, b) => a.order - b.order);
  const views = ordered((feature) => feature.views);
  return {
    commands: [...views.map(viewCommand), ...all.flatMap(({ commands }) => commands ?? [])],
    views,
    sidePanes: ordered((feature) => feature.sidePanes),
    cardSections: ordered((feature) => feature.cardSections),
    classSections: ordered((feature) => feature.classSections),
    findingActions: ordered((feature) => feature.findingActions),
    cardMarks: ordered((feature) => feature.cardMarks),
    boardOverlays: ordered((feature) => feature.boardOverlays),
    welcomeActions: ordered((feature) => feature.welcomeActions),
    banners: ordered((feature) => feature.banners),
  };
}

/** Everything that the features add. It is filled at startup, so that features can import it without a cycle. */
export let features: InstalledFeatures = mergeFeatures([]);

export async function installFeatures(all: readonly Feature[]): Promise<void> {
  features = mergeFeatures(all);
  await Promise.all(all.map((feature) => feature.start?.()));
}
