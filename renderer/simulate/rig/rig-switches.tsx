import type { ReactNode } from 'react';
import { hasMovement, type RigSwitch, switchesOf } from '../../../core/engine/rig';
import type { ProjectClass } from '../../../schemas/project-class';
import { useT } from '../../store/preferences';
import { edit } from '../../store/project';
import { Checkbox } from '../../ui/fields';
import styles from './rig.module.css';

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

export function RigSwitches({ body }: { body: ProjectClass }): ReactNode {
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
