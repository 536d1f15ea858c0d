import type { ReactNode } from 'react';
import { rosterClass } from '../../../core/project/roster';
import { FACTS, isBody } from '../../../core/unreal/facts';
import {
  hasMovement,
  presetOf,
  presetRig,
  RIG_PRESETS,
  type RigSwitch,
  rigConflicts,
  switchesOf,
} from '../../../core/unreal/rig';
import type { ProjectClass, Rig } from '../../../schemas/project-class';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { edit, useProject } from '../../store/project';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Checkbox, Select } from '../../ui/fields';
import { Section } from '../../ui/section';
import { Segmented } from '../../ui/segmented';
import { PageFrame } from '../page-frame';
import { setSimulation, useSimulation } from '../simulation';
import styles from './rig.module.css';
import { RigPreview } from './rig-preview';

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
      <PageFrame page="rig" chooser={false} title={title}>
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
      onChange={(next) => setSimulation({ classId: next })}
    />
  );
  const clear = (
    <Button small look="quiet" disabled={!body.rig} onClick={() => setRig(undefined)}>
      {t('simulate.rig.clear')}
    </Button>
  );
  return (
    <PageFrame
      page="rig"
      chooser={false}
      title={title}
      controls={chooser}
      remark={!body.rig && t('simulate.rig.unset')}
    >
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
          <RigPreview body={body} />
          <ProblemNotes findings={findings.filter((each) => each.classId === body.id && conflicts.has(each.rule))} />
        </div>
      </div>
    </PageFrame>
  );
}

/** The engine's property names, grouped by the actor or component that has them. */
const PROPERTIES: readonly { owner: string; switches: readonly [RigSwitch, string][] }[] = [
  {
    owner: 'Pawn',
    switches: [
      ['controllerYaw', 'bUseControllerRotationYaw'],
      ['controllerPitch', 'bUseControllerRotationPitch'],
      ['controllerRoll', 'bUseControllerRotationRoll'],
    ],
  },
  {
    owner: 'CharacterMovement',
    switches: [
      ['orientToMovement', 'bOrientRotationToMovement'],
      ['desiredRotation', 'bUseControllerDesiredRotation'],
    ],
  },
  {
    owner: 'SpringArm',
    switches: [
      ['arm', 'USpringArmComponent'],
      ['armFollows', 'bUsePawnControlRotation'],
      ['inheritPitch', 'bInheritPitch'],
      ['inheritYaw', 'bInheritYaw'],
      ['inheritRoll', 'bInheritRoll'],
    ],
  },
  { owner: 'Camera', switches: [['cameraFollows', 'bUsePawnControlRotation']] },
];

function RigSwitches({ body }: { body: ProjectClass }): ReactNode {
  const t = useT();
  const values = switchesOf(body);
  const isMissing = (owner: string, name: RigSwitch): boolean =>
    owner === 'SpringArm'
      ? name !== 'arm' && !values.arm
      : owner === 'CharacterMovement' && !hasMovement(body) && !values[name];
  return PROPERTIES.map(({ owner, switches }) => (
    <fieldset key={owner} className={styles.switches}>
      <legend>{owner}</legend>
      {switches.map(([name, property]) => (
        <Checkbox
          key={name}
          checked={values[name]}
          disabled={isMissing(owner, name)}
          onChange={(checked) =>
            edit({ type: 'change-class', change: { id: body.id, rig: { ...body.rig, [name]: checked } } })
          }
        >
          {t(`simulate.rig.${name}`)}
          <code>{property}</code>
        </Checkbox>
      ))}
    </fieldset>
  ));
}
