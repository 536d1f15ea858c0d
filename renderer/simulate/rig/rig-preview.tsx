import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { type Facing, type Pose, poseOf, rigEffectsOf } from '../../../core/simulate/rig-pose';
import type { ProjectClass } from '../../../schemas/project-class';
import { useT } from '../../store/preferences';
import { hueOf } from '../../ui/marks';
import { Hint } from '../../ui/section';
import styles from './rig.module.css';

const INPUTS = ['yaw', 'pitch', 'heading'] as const;
const MAX_DEGREES = { yaw: 180, pitch: 60, heading: 180 };

/** Shows a live picture of the rig, and a slider for each input with a sentence on what it rotates. */
export function RigPreview({ body }: { body: ProjectClass }): ReactNode {
  const t = useT();
  const [input, setInput] = useState({ yaw: 35, pitch: -20, heading: -70 });
  const { facing, yaw, pitch } = rigEffectsOf(body);
  const descriptions = {
    yaw: t(`simulate.rig.yaw.${yaw}`),
    pitch: t(`simulate.rig.pitch.${pitch}`),
    heading: t(`simulate.rig.facing.${facing}`),
  };
  return (
    <div className={styles.trial} style={hueOf(body.base)}>
      <RigPicture pose={poseOf(body, input, input.heading)} facing={facing} heading={input.heading} />
      <Hint>{t('simulate.rig.legend')}</Hint>
      {INPUTS.map((name) => (
        <div key={name} className={styles.input}>
          <label>
            {t(`simulate.rig.input.${name}`)}
            <input
              type="range"
              min={-MAX_DEGREES[name]}
              max={MAX_DEGREES[name]}
              step={5}
              value={input[name]}
              onChange={({ target }) => setInput({ ...input, [name]: target.valueAsNumber })}
            />
          </label>
          <p>{descriptions[name]}</p>
        </div>
      ))}
    </div>
  );
}

const ARM_LENGTH = 62;

const rotation = (degrees: number): CSSProperties => ({ rotate: `${degrees}deg` });

interface RigViewProps {
  readonly title: string;
  /** Angles are in degrees, clockwise from the positive x axis. */
  readonly angles: { readonly body: number; readonly arm?: number; readonly camera: number };
  readonly body: ReactNode;
  readonly children: ReactNode;
}

function RigView({ title, angles: { body: bodyAngle, arm, camera }, body, children }: RigViewProps): ReactNode {
  const reach = arm === undefined ? 0 : ARM_LENGTH;
  return (
    <figure>
      <svg viewBox="-130 -90 260 180" role="img" aria-label={title}>
        {children}
        <g style={rotation(bodyAngle)}>{body}</g>
        <g style={rotation(arm ?? 0)}>
          <path className={styles.arm} d={`M0 0H${-reach}`} />
          <g style={{ translate: `${-reach}px`, ...rotation(camera - (arm ?? 0)) }}>
            <path className={styles.sight} d="M0 0L112 -42A120 120 0 0 1 112 42Z" />
            <path className={styles.camera} d="M-12 -6H0V-2L6 -6V6L0 2V6H-12Z" />
          </g>
        </g>
      </svg>
      <figcaption>{title}</figcaption>
    </figure>
  );
}

/** Draws the Pawn, the spring arm and the camera from above and from the side. */
function RigPicture({
  pose: { body, arm, camera },
  facing,
  heading,
}: {
  pose: Pose;
  facing: Facing;
  heading: number;
}): ReactNode {
  const t = useT();
  const fromAbove = (yaw: number): number => yaw - 90;
  return (
    <div className={styles.picture}>
      <RigView
        title={t('simulate.rig.above')}
        angles={{ body: fromAbove(body.yaw), arm: arm && fromAbove(arm.yaw), camera: fromAbove(camera.yaw) }}
        body={
          <path className={clsx(styles.body, facing === 'jitters' && styles.jitters)} d="M26 0L-14 18L-6 0L-14 -18Z" />
        }
      >
        <g style={rotation(fromAbove(heading))}>
          <path className={styles.move} d="M0 0H78" />
          <path className={styles.tip} d="M86 0L75 6V-6Z" />
        </g>
      </RigView>
      <RigView
        title={t('simulate.rig.side')}
        angles={{ body: -body.pitch, arm: arm && -arm.pitch, camera: -camera.pitch }}
        body={<path className={styles.body} d="M-12 -6A12 12 0 0 1 12 -8L20 -2L12 2V36A12 12 0 0 1 -12 36Z" />}
      >
        <path className={styles.arm} d="M-120 49H120" />
      </RigView>
    </div>
  );
}
