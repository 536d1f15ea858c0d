import { GitCompareArrows } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Assessment } from '../../core/rules/finding';
import { readProject } from '../../formats/project/read-project';
import type { Feature } from '../app/features';
import { runCommand } from '../commands/run-command';
import { Banner } from '../files/banners';
import { changeOnDisk } from '../files/open-file';
import { host } from '../host/host';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, hasProject, useProject } from '../store/project';
import { showPane, useView } from '../store/view';
import { Button } from '../ui/button';
import { CardMarks } from './card-marks';
import styles from './compare.module.css';
import { compareWith, stopComparing, useComparing } from './comparing';

function ComparingBanner(): ReactNode {
  const t = useT();
  const name = useComparing((state) => state.name);
  const isListed = useView(({ view, pane }) => view === 'board' && pane === 'changes');
  if (name === undefined) return null;
  return (
    <div className={styles.banner} role="status">
      <GitCompareArrows aria-hidden />
      <p>{t('compare.comparing', { name })}</p>
      {!isListed && (
        <Button small onClick={() => showPane('changes')}>
          {t('compare.show')}
        </Button>
      )}
      <Button small onClick={stopComparing}>
        {t('compare.done')}
      </Button>
    </div>
  );
}

function ConflictsBanner(): ReactNode {
  const t = useT();
  const count = useProject(({ conflicts }) => conflicts?.length ?? 0);
  if (count === 0) return null;
  return (
    <Banner text={t('merge.banner', { count })}>
      <Button small look="primary" onClick={() => runCommand('merge.settle')}>
        {t('merge.open')}
      </Button>
    </Banner>
  );
}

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
