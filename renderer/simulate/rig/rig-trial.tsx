import { type ReactNode, useState } from 'react';
import { effectsOf, poseOf } from '../../../core/simulate/rig-pose';
import type { ProjectClass } from '../../../schemas/project-class';
import { useT } from '../../store/preferences';
import { hueOf } from '../../ui/hue';
import { Hint } from '../../ui/section';
import styles from './rig.module.css';
import { RigPicture } from './rig-picture';

const INPUTS = ['yaw', 'pitch', 'heading'] as const;
const MOST_DEGREES = { yaw: 180, pitch: 60, heading: 180 };

/** Shows a live picture of the rig, and a slider for each input with a sentence on what it rotates. */
export function RigTrial({ body }: { body: ProjectClass }): ReactNode {
  const t = useT();
  const [input, setInput] = useState({ yaw: 35, pitch: -20, heading: -70 });
  const { facing, yaw, pitch } = effectsOf(body);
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
              min={-MOST_DEGREES[name]}
              max={MOST_DEGREES[name]}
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
