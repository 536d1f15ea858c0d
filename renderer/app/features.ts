import type { Command } from '../commands/command';
import { hasProject } from '../store/project';
import { isInView, showView } from '../store/view';
import type { Feature, Tab } from './feature-interface';

type Contributions = Required<Omit<Feature, 'start'>>;

function commandToShow({ id, label }: Tab, index: number): Command {
  return {
    id: `view.${id}`,
    label,
    keys: [`Mod+${index + 1}`],
    menu: ['view', 10 + index],
    when: hasProject,
    checked: () => isInView(id),
    perform: () => showView(id),
  };
}

function contributionsOf(all: readonly Feature[]): Contributions {
  const ordered = <Item extends { order: number }>(of: (feature: Feature) => readonly Item[] | undefined): Item[] =>
    all.flatMap((feature) => of(feature) ?? []).sort((a, b) => a.order - b.order);
  const views = ordered((feature) => feature.views);
  return {
    commands: [...views.map(commandToShow), ...all.flatMap(({ commands }) => commands ?? [])],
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
export let features: Contributions = contributionsOf([]);

export async function install(all: readonly Feature[]): Promise<void> {
  features = contributionsOf(all);
  await Promise.all(all.map((feature) => feature.start?.()));
}
