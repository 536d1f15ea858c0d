import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Place } from '../../core/code/scan';
import { type Tone, ToneIcon } from '../ui/marks';
import styles from './code.module.css';
import { useCode } from './scanned';

interface Props {
  /** Its key in its list. */
  readonly row: string;
  readonly tone?: Tone;
  readonly toneLabel?: string;
  readonly title: ReactNode;
  /** Faint lines under the title. */
  readonly details: readonly (string | undefined)[];
  readonly place?: Place;
  /** The rule, on the row of a finding. */
  readonly finding?: string;
  onSelect?(): void;
  readonly children?: ReactNode;
}

/** A row of any page. Choosing it shows the source at its place. */
export function CodeRow({
  row,
  tone,
  toneLabel,
  title,
  details,
  place,
  finding,
  onSelect,
  children,
}: Props): ReactNode {
  const isShown = useCode(({ shown }) => shown?.row === row);
  const select = (): void => {
    useCode.setState({ shown: place && { row, place } });
    onSelect?.();
  };
  const words = (
    <>
      <span>{title}</span>
      {place && <code title={place.file}>{`${place.file.split('/').at(-1)}:${place.line}`}</code>}
      {details.map((detail) => detail && <small key={detail}>{detail}</small>)}
    </>
  );
  return (
    <div data-finding={finding} className={clsx(styles.row, isShown && styles.shown)}>
      {tone && <ToneIcon tone={tone} label={toneLabel} />}
      <div>
        {place || onSelect ? (
          <button type="button" className={styles.words} aria-current={isShown} onClick={select}>
            {words}
          </button>
        ) : (
          <div className={styles.words}>{words}</div>
        )}
        {children}
      </div>
    </div>
  );
}
