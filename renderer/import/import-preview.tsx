import { dequal } from 'dequal';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { LEFT_OUT_REASONS } from '../../core/import/draft';
import { withColumnRole } from '../../core/import/drafting/column-roles';
import { withRevisionsOf } from '../../core/import/planning/carry-revisions';
import { type ImportPlan, restoreLeftOut, tallyOf } from '../../core/import/planning/import-plan';
import type { IncomingDocument } from '../../core/import/planning/versions';
import { newProject } from '../../core/project/new-project';
import type { Encoding } from '../../schemas/encoding';
import { COLUMN_ROLES, type DocumentBlock } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Empty } from '../ui/empty';
import { Field, Select } from '../ui/fields';
import { Tabs } from '../ui/tabs';
import { WindowedList } from '../ui/windowed-list';
import { EncodingField } from './encoding-field';
import { EntryList } from './entry-list';
import styles from './import-preview.module.css';
import type { PlannedImport } from './import-work';
import { planInWorker } from './plan-in-worker';
import { SectionList } from './section-list';

interface ImportPreviewProps {
  readonly project: Project;
  readonly planned: PlannedImport;
  /** The version of the project that `planned` was made for. */
  readonly plannedFor: Project;
  /** Receives the revised plans if the user accepts, or nothing if they cancel. */
  onClose(plans?: readonly ImportPlan[]): void;
}

export function ImportPreview({ project, planned, plannedFor, onClose }: ImportPreviewProps): ReactNode {
  const t = useT();
  const [{ outlines, plans }, setPlanned] = useState(planned);
  const [shown, setShown] = useState(0);
  const [tab, setTab] = useState<'cards' | 'left-out' | 'tables'>('cards');
  const [only, setOnly] = useState<string>();
  const [unrevised, setUnrevised] = useState({ project: plannedFor, plans: planned.plans });
  const fits = unrevised.project === project;
  const fitToProject = useEffectEvent(async (signal: AbortSignal) => {
    const next = await attempt(() => planInWorker({ project, files: [], outlines }));
    if (signal.aborted) return;
    if (!next) return onClose();
    // If the change touched what a plan is about, an old tick could overwrite a teammate's work, so that plan starts afresh.
    const kept = next.plans.map((fresh, index) => (dequal(fresh, unrevised.plans[index]) && plans[index]) || fresh);
    setPlanned({ ...next, plans: kept });
    setUnrevised({ project, plans: next.plans });
  });
  useEffect(() => {
    const controller = new AbortController();
    if (unrevised.project !== project) void fitToProject(controller.signal);
    return () => controller.abort();
  }, [unrevised, project]);
  const [plan, outline] = [plans[shown], outlines[shown]];
  if (!plan || !outline) return null;

  const revise = (next: ImportPlan): void => setPlanned({ ...planned, outlines, plans: plans.with(shown, next) });
  const planAgain = async (change: Partial<IncomingDocument>): Promise<void> => {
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
    setUnrevised({ project, plans: next.plans });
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
  const isUpdate = plans.some(
    ({ replaces, entries }) => replaces !== undefined || entries.some(({ kind }) => kind !== 'new'),
  );
  const canAccept = fits && (isUpdate || tally.added > 0);
  const cards = plan.entries.filter(({ kind }) => kind !== 'kept').length;
  return (
    <Dialog
      size="large"
      title={t('import.title', { names: plans.map(({ document }) => document.name) })}
      onSubmit={() => canAccept && onClose(plans)}
      actions={
        <>
          <p className={styles.tally} role="status">
            {t('import.tally', tally)}
          </p>
          <Button onClick={() => onClose()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" autoFocus aria-disabled={!canAccept}>
            {isUpdate ? t('import.update') : t('import.add', { count: tally.added })}
          </Button>
        </>
      }
    >
      <div className={styles.preview}>
        <div className={styles.side}>
          <DocumentPicker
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

interface DocumentPickerProps {
  readonly project: Project;
  readonly plans: readonly ImportPlan[];
  readonly shown: number;
  /** Absent where there is nothing to choose: for pasted text, and for Word, Excel and PDF. */
  readonly encoding: Encoding | undefined;
  onEncoding(encoding: Encoding): void;
  onShow(index: number): void;
  onVersionOf(id: string | null): void;
}

/** Lets the user pick which document to preview, its encoding, and which stored document it is a new version of. */
function DocumentPicker({
  project,
  plans,
  shown,
  encoding,
  onEncoding,
  onShow,
  onVersionOf,
}: DocumentPickerProps): ReactNode {
  const t = useT();
  const plan = plans[shown];
  const stored = project.documents.filter(({ id }) => plans.every((each) => each === plan || each.document.id !== id));
  return (
    <div className={styles.choices}>
      {plans.length > 1 && (
        <Field label={t('document.pane')}>
          <Select
            value={String(shown)}
            options={plans.map(({ document }, index) => ({ value: String(index), label: document.name }))}
            onChange={(index) => onShow(Number(index))}
          />
        </Field>
      )}
      {encoding && <EncodingField value={encoding} onChange={onEncoding} />}
      {stored.length > 0 && (
        <Field label={t('import.as')}>
          <Select
            value={plan?.replaces === undefined ? '' : plan.document.id}
            options={[
              { value: '', label: t('import.as-new') },
              ...stored.map(({ id, name }) => ({ value: id, label: t('import.as-version', { name }) })),
            ]}
            onChange={(id) => onVersionOf(id || null)}
          />
        </Field>
      )}
      {plan?.notices.map((notice) => (
        <p key={notice.id} className={styles.notice}>
          {t(notice)}
        </p>
      ))}
    </div>
  );
}

interface LeftOutListProps {
  readonly plan: ImportPlan;
  onRevise(plan: ImportPlan): void;
}

/** Lists the text that did not become a card, grouped by reason. */
function LeftOutList({ plan, onRevise }: LeftOutListProps): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      LEFT_OUT_REASONS.flatMap((reason) =>
        plan.leftOut.filter((each) => each.reason === reason).map((leftOut, index) => ({ leftOut, index })),
      ),
    [plan.leftOut],
  );
  if (rows.length === 0) return <Empty title={t('import.nothing-left-out')} />;
  return (
    <WindowedList items={rows} rowHeight={34} keyOf={({ leftOut, index }) => `${leftOut.reason} ${index}`} tabIndex={0}>
      {({ leftOut, index }) => (
        <>
          {index === 0 && <h3 className={styles.title}>{t(`import.reason.${leftOut.reason}`)}</h3>}
          <div className={styles.entry}>
            <span className={styles.excerpt}>{leftOut.text}</span>
            {leftOut.block !== undefined && (
              <Button small look="quiet" onClick={() => onRevise(restoreLeftOut(plan, leftOut))}>
                {t('document.make-card')}
              </Button>
            )}
          </div>
        </>
      )}
    </WindowedList>
  );
}

interface TableListProps {
  readonly plan: ImportPlan;
  onChange(blocks: readonly DocumentBlock[]): void;
}

/** Shows each table's column roles, and the first card that they produce. */
function TableList({ plan, onChange }: TableListProps): ReactNode {
  const t = useT();
  const options = COLUMN_ROLES.map((role) => ({ value: role, label: t(`import.role.${role}`) }));
  return (
    <WindowedList items={plan.tables} rowHeight={150} keyOf={({ block }) => String(block)}>
      {({ block, section, columns, example }) => (
        <>
          <h3 className={styles.title}>{section ?? t('import.no-section')}</h3>
          <div className={styles.columns}>
            {columns.map(({ header, sample, role }, column) => (
              <div key={column}>
                <Field label={header || t('import.column', { number: column + 1 })}>
                  <Select
                    value={role}
                    options={options}
                    onChange={(next) => onChange(withColumnRole(plan.document.blocks, block, column, next))}
                  />
                </Field>
                <span className={styles.excerpt}>{sample}</span>
              </div>
            ))}
          </div>
          <p className={styles.example}>
            {example === undefined ? t('import.no-example') : t('import.example', { text: example })}
          </p>
        </>
      )}
    </WindowedList>
  );
}
