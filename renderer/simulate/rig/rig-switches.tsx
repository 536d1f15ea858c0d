import type { ReactNode } from 'react';
import { hasMovement, type RigSwitch, switchesOf } from '../../../core/engine/rig';
import type { ProjectClass } from '../../../schemas/project-class';
import { useT } from '../../store/preferences';
import { edit } from '../../store/project';
import { Checkbox } from '../../ui/fields';
import styles from './rig.module.css';

/** The engine's names, by the object on which a programmer finds them. */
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
  const on = switchesOf(body);
  const isMissing = (owner: string, name: RigSwitch): boolean =>
    owner === 'SpringArm'
      ? name !== 'arm' && !on.arm
      : owner === 'CharacterMovement' && !hasMovement(body) && !on[name];
  return PROPERTIES.map(({ owner, switches }) => (
    <fieldset key={owner} className={styles.switches}>
      <legend>{owner}</legend>
      {switches.map(([name, property]) => (
        <Checkbox
          key={name}
          checked={on[name]}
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
