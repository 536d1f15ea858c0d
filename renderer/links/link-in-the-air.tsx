import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { verdictOnLink } from '../../core/judge/link-verdict';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { ToneIcon, toned } from '../ui/marks';
import { useLinkDrag } from './link-drag';
import styles from './links.module.css';

const LABEL = { width: 240, height: 110, gap: 14 };

/** Draws a line to the pointer, with the link that a drop would create and any problem that it would have. */
export function LinkInTheAir(): ReactNode {
  const t = useT();
  const drag = useLinkDrag();
  if (!drag) return null;
  const { start, end, link, target } = drag;
  const finding = link && verdictOnLink(currentProject(), link);
  const left = Math.min(end.x + LABEL.gap, innerWidth - LABEL.width);
  const top = Math.min(end.y + LABEL.gap, innerHeight - LABEL.height);
  return (
    <div className={clsx(styles.dragPreview, finding && toned(finding.severity))}>
      <svg aria-hidden="true">
        {target && <rect x={target.x} y={target.y} width={target.width} height={target.height} rx={6} />}
        <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
      </svg>
      <div role="status" style={{ left, top, maxWidth: LABEL.width }}>
        <strong>{link ? `${link.from} ${t(`link.${link.kind}`)} ${link.to}` : t('links.drop-hint')}</strong>
        {finding && (
          <p>
            <ToneIcon tone={finding.severity} /> {t(finding.message)}
          </p>
        )}
        <small>{t('links.keys-hint')}</small>
      </div>
    </div>
  );
}
