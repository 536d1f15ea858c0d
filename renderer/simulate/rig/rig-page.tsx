import type { ReactNode } from 'react';
import { presetOf, presetRig, RIG_PRESETS } from '../../../core/engine/rig';
import { rigConflicts } from '../../../core/engine/rig-conflicts';
import { FACTS, isBody } from '../../../core/framework/facts';
import { rosterClass } from '../../../core/project/roster';
import type { Rig } from '../../../schemas/rig';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Select } from '../../ui/fields';
import { Section } from '../../ui/section';
import { Segmented } from '../../ui/segmented';
import { PageFrame } from '../page-frame';
import { simulate, useSimulation } from '../simulation';
import styles from './rig.module.css';
import { RigSwitches } from './rig-switches';
import { RigTrial } from './rig-trial';

export function RigPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { findings } = useAnalysis();
  const classId = useSimulation((state) => state.classId);
  const bodies = project.classes.filter(({ base }) => isBody(FACTS[base]));
  const body = bodies.find(({ id }) => id === classId) ?? rosterClass(project, 'DefaultPawnClass');
  const title = t('simulate.page.rig');
  if (!body) {
    return (
      <PageFrame page="rig" title={title}>
        <Empty title={t('simulate.rig.no-body')} hint={t('simulate.rig.no-body.hint')} />
      </PageFrame>
    );
  }

  const setRig = (rig: Rig | undefined): boolean =>
    edit({ type: 'change-class', change: { id: body.id, rig: rig ?? null } });
  const conflicts = new Set<string>(rigConflicts(body).map(({ id }) => id));
  const chooser = (
    <Select
      aria-label={t('simulate.rig.body')}
      value={body.id}
      options={bodies.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(next) => simulate({ classId: next })}
    />
  );
  const clear = (
    <Button small look="quiet" disabled={!body.rig} onClick={() => setRig(undefined)}>
      {t('simulate.rig.clear')}
    </Button>
  );
  return (
    <PageFrame page="rig" title={title} controls={chooser} remark={!body.rig && t('simulate.rig.unset')}>
      <div className={styles.page}>
        <div className={styles.settings}>
          <Section title={t('simulate.rig.presets')} aside={clear}>
            <Segmented
              label={t('simulate.rig.presets')}
              value={presetOf(body)}
              options={RIG_PRESETS.map((value) => ({ value, label: t(`simulate.rig.preset.${value}`) }))}
              onChange={(preset) => setRig(presetRig(preset, body))}
            />
          </Section>
          <RigSwitches body={body} />
        </div>
        <div className={styles.result}>
          <RigTrial body={body} />
          <ProblemNotes findings={findings.filter((each) => each.classId === body.id && conflicts.has(each.rule))} />
        </div>
      </div>
    </PageFrame>
  );
}
