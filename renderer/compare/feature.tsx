import { lazy, type ReactNode } from 'react';
import type { Assessment } from '../../core/judge/analysis';
import { readProject } from '../../formats/project/read-project';
import type { Feature } from '../app/feature-interface';
import { changeOnDisk } from '../files/follow-disk';
import { host } from '../host/host';
import { notify } from '../store/notices';
import { currentProject, hasProject } from '../store/project';
import { ComparingBanner, ConflictsBanner } from './banners';
import { CardMarks } from './card-marks';
import { compareWith, stopComparing, useComparing } from './comparing';

const ChangesPane = lazy(async () => ({ default: (await import('./changes-pane')).ChangesPane }));
const BoardChanges = lazy(async () => ({ default: (await import('./board-changes')).BoardChanges }));
const CardChanges = lazy(async () => ({ default: (await import('./card-changes')).CardChanges }));

function Overlay(): ReactNode {
  const { differences } = useComparing();
  return differences && <BoardChanges differences={differences} />;
}

function CardSection({ card }: { card: Assessment }): ReactNode {
  const { name = '', differences } = useComparing();
  return differences && <CardChanges id={card.requirement.id} name={name} differences={differences} />;
}

async function compareWithFile(): Promise<void> {
  const file = await host.projects.pick();
  if (!file) return;
  const { project, notices } = readProject(await file.read(), file.name);
  for (const notice of notices) notify(notice, { tone: 'warning' });
  await compareWith(project, file.name);
}

export const feature: Feature = {
  commands: [
    { id: 'compare.file', label: 'compare.with-file', menu: ['file', 60], when: hasProject, perform: compareWithFile },
    {
      id: 'compare.stop',
      label: 'compare.stop',
      menu: ['file', 61],
      when: () => useComparing.getState().differences !== undefined,
      perform: stopComparing,
    },
    {
      id: 'file.merge',
      label: 'merge.with-disk',
      menu: ['file', 62],
      when: () => changeOnDisk() !== undefined,
      perform: async () => (await import('./merge-dialog')).offerMerge(),
    },
    {
      id: 'merge.settle',
      label: 'merge.settle',
      menu: ['file', 63],
      when: () => (currentProject().conflicts?.length ?? 0) > 0,
      perform: async () => (await import('./conflicts-dialog')).askAboutConflicts(),
    },
  ],
  sidePanes: [{ id: 'changes', label: 'compare.pane', order: 40, Component: ChangesPane }],
  cardSections: [{ id: 'changes', order: 5, Component: CardSection }],
  cardMarks: [{ id: 'changes', order: 50, Component: CardMarks }],
  boardOverlays: [{ id: 'changes', order: 50, Component: Overlay }],
  banners: [
    { id: 'conflicts', order: 20, Component: ConflictsBanner },
    { id: 'comparing', order: 21, Component: ComparingBanner },
  ],
};
