import { type ReactNode, useState } from 'react';
import { type ImportPlan, tallyOf } from '../../core/cards/planning/import-plan';
import { withRevisionsOf } from '../../core/cards/planning/revise-plan';
import type { Incoming } from '../../core/cards/planning/versions';
import { newProject } from '../../core/project/new-project';
import type { Encoding } from '../../schemas/encoding';
import type { Project } from '../../schemas/project';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Tabs } from '../ui/tabs';
import { DocumentChoice } from './document-choice';
import { EntryList } from './entry-list';
import styles from './import-preview.module.css';
import type { Planned } from './import-work';
import { LeftOutList } from './left-out-list';
import { planInWorker } from './plan-in-worker';
import { SectionList } from './section-list';
import { TableList } from './table-list';

interface Props {
  readonly project: Project;
  readonly planned: Planned;
  /** Receives the revised plans if the user accepts, or nothing if they cancel. */
  onClose(plans?: readonly ImportPlan[]): void;
}

export function ImportPreview({ project, planned, onClose }: Props): ReactNode {
  const t = useT();
  const [{ outlines, plans }, setPlanned] = useState(planned);
  const [shown, setShown] = useState(0);
  const [tab, setTab] = useState<'cards' | 'left-out' | 'tables'>('cards');
  const [only, setOnly] = useState<string>();
  const [plan, outline] = [plans[shown], outlines[shown]];
  if (!plan || !outline) return null;

  const revise = (next: ImportPlan): void => setPlanned({ ...planned, outlines, plans: plans.with(shown, next) });
  const planAgain = async (change: Partial<Incoming>): Promise<void> => {
    const next = await attempt(() =>
      planInWorker({ project, files: [], outlines: outlines.with(shown, { ...outline, ...change }) }),
    );
    if (!next) return;
    const revisedPlans = next.plans.map((fresh, index) => {
      const revised = plans[index];
      // Revisions quote the old text, which another encoding replaces.
      if (index === shown && change.encoding) return fresh;
      return revised?.document.id === fresh.document.id ? withRevisionsOf(revised, fresh) : fresh;
    });
    setPlanned({ ...next, plans: revisedPlans });
    setOnly(undefined);
  };
  const readAgain = async (encoding: Encoding): Promise<void> => {
    if (!outline.textFile) return;
    const files = [{ ...outline.textFile, encoding }];
    // In an empty project the file is read as a document, never as a contract.
    const read = await attempt(() => planInWorker({ project: newProject(project.name), files, outlines: [] }));
    for (const error of read?.errors ?? []) notify(error, { tone: 'error' });
    if (read?.outlines[0]) await planAgain(read.outlines[0]);
  };
  const listOnly = (group: string | undefined): void => {
    setTab('cards');
    setOnly(group);
  };
  const show = (index: number): void => {
    setShown(index);
    setOnly(undefined);
  };

  const tally = tallyOf(plans);
  const isUpdate = plans.some(({ replaces }) => replaces !== undefined);
  const cards = plan.entries.filter(({ kind }) => kind !== 'kept').length;
  return (
    <Dialog
      size="large"
      title={t('import.title', { names: plans.map(({ document }) => document.name) })}
      onSubmit={() => onClose(plans)}
      actions={
        <>
          <p className={styles.tally} role="status">
            {t('import.tally', tally)}
          </p>
          <Button onClick={() => onClose()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" autoFocus>
            {isUpdate ? t('import.update') : t('import.add', { count: tally.added })}
          </Button>
        </>
      }
    >
      <div className={styles.preview}>
        <div className={styles.side}>
          <DocumentChoice
            project={project}
            plans={plans}
            shown={shown}
            encoding={outline.textFile && outline.encoding}
            onEncoding={readAgain}
            onShow={show}
            onVersionOf={(versionOf) => planAgain({ versionOf })}
          />
          <SectionList plan={plan} onRevise={revise} only={only} onOnly={listOnly} />
        </div>
        <Tabs<typeof tab>
          label={t('import.preview')}
          value={tab === 'tables' && plan.tables.length === 0 ? 'cards' : tab}
          onChange={setTab}
          options={[
            {
              value: 'cards',
              label: t(plan.replaces === undefined ? 'import.tab.cards' : 'import.tab.changes', { count: cards }),
            },
            { value: 'left-out', label: t('import.tab.left-out', { count: plan.leftOut.length }) },
            ...(plan.tables.length > 0
              ? [{ value: 'tables', label: t('import.tab.tables', { count: plan.tables.length }) } as const]
              : []),
          ]}
        >
          {tab === 'left-out' ? (
            <LeftOutList plan={plan} onRevise={revise} />
          ) : tab === 'tables' && plan.tables.length > 0 ? (
            <TableList plan={plan} onChange={(blocks) => planAgain({ blocks })} />
          ) : (
            <EntryList key={`${shown} ${only}`} plan={plan} only={only} onRevise={revise} />
          )}
        </Tabs>
      </div>
    </Dialog>
  );
}
