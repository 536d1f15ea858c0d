import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Chip, ClassName, ToneIcon } from '../ui/marks';
import type { Column, Subject } from './column';
import styles from './grid.module.css';

/** Unset values are faint and guesses are dashed. Guesses and proposals also get hidden text for screen readers. */
export function CellContent({ column, subject }: { column: Column; subject: Subject }): ReactNode {
  const { text, unset, base, tone } = column.content(subject);
  if (!text) return undefined;
  const remark = (unset === 'guess' || unset === 'proposed') && !base && (
    <span className={styles.spoken}> ({subject.t(`table.${unset}`)})</span>
  );
  if (unset === 'guess') {
    return (
      <Chip base={base} dashed title={subject.t('table.guess')}>
        {text}
        {remark}
      </Chip>
    );
  }
  return (
    <span className={clsx(styles.text, unset && styles.faint, column.code && styles.code)} title={text}>
      {tone && <ToneIcon tone={tone} />} {base ? <ClassName base={base}>{text}</ClassName> : text}
      {remark}
    </span>
  );
}
