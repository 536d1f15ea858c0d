import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Facing, Pose } from '../../../core/simulate/rig-pose';
import { useT } from '../../store/preferences';
import styles from './rig.module.css';

const ARM_LENGTH = 62;

const turned = (degrees: number): CSSProperties => ({ rotate: `${degrees}deg` });

interface ViewProps {
  readonly title: string;
  /** Angles are in degrees, clockwise from the positive x axis. */
  readonly angles: { readonly body: number; readonly arm?: number; readonly camera: number };
  readonly body: ReactNode;
  readonly children: ReactNode;
}

function View({ title, angles: { body: bodyAngle, arm, camera }, body, children }: ViewProps): ReactNode {
  const reach = arm === undefined ? 0 : ARM_LENGTH;
  return (
    <figure>
      <svg viewBox="-130 -90 260 180" role="img" aria-label={title}>
        {children}
        <g style={turned(bodyAngle)}>{body}</g>
        <g style={turned(arm ?? 0)}>
          <path className={styles.arm} d={`M0 0H${-reach}`} />
          <g style={{ translate: `${-reach}px`, ...turned(camera - (arm ?? 0)) }}>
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
export function RigPicture({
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
      <View
        title={t('simulate.rig.above')}
        angles={{ body: fromAbove(body.yaw), arm: arm && fromAbove(arm.yaw), camera: fromAbove(camera.yaw) }}
        body={
          <path className={clsx(styles.body, facing === 'jitters' && styles.jitters)} d="M26 0L-14 18L-6 0L-14 -18Z" />
        }
      >
        <g style={turned(fromAbove(heading))}>
          <path className={styles.move} d="M0 0H78" />
          <path className={styles.tip} d="M86 0L75 6V-6Z" />
        </g>
      </View>
      <View
        title={t('simulate.rig.side')}
        angles={{ body: -body.pitch, arm: arm && -arm.pitch, camera: -camera.pitch }}
        body={<path className={styles.body} d="M-12 -6A12 12 0 0 1 12 -8L20 -2L12 2V36A12 12 0 0 1 -12 36Z" />}
      >
        <path className={styles.arm} d="M-120 49H120" />
      </View>
    </div>
  );
}
