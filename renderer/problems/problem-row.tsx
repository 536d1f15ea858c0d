import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Finding, Fix } from '../../core/judge/analysis';
import { fixesFor } from '../../core/judge/fixes';
import { classById } from '../../core/project/classes';
import { features } from '../app/features';
import { Parts } from '../app/parts';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { selectCards, selectClass, useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { ToneIcon } from '../ui/marks';
import { Menu, MenuItem } from '../ui/menu';
import styles from './problems.module.css';

export function useFixes(finding: Finding): readonly Fix[] {
  const project = useProject();
  return useMemo(() => (finding.waiver ? [] : fixesFor(project, finding)), [project, finding]);
}

export function ProblemRow({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const { rule, severity, requirement, classId, message, reason, waiver } = finding;
  const [best, ...others] = useFixes(finding);
  const subject = useProject((project) =>
    requirement === undefined
      ? classById(project, classId)?.name
      : `${requirement} · ${project.requirements.get(requirement)?.text}`,
  );
  const isSelected = useSelection(({ cards }) => requirement !== undefined && cards.has(requirement));
  const select = (): void => {
    if (requirement !== undefined) selectCards([requirement]);
    else if (classId !== undefined) selectClass(classId);
  };
  return (
    <div data-finding={rule} className={clsx(styles.row, isSelected && styles.selected)}>
      <ToneIcon tone={rule === 'unchecked' ? 'unknown' : severity} />
      <button
        type="button"
        className={styles.words}
        title={`${t(message)}
${t(reason)}
${rule}`}
        onClick={select}
      >
        <span>{waiver ? <q>{waiver.reason}</q> : t(message)}</span>
        <small>{subject}</small>
      </button>
      {best && (
        <div className={styles.fixes}>
          <Button small title={t(best.label)} onClick={() => edit(best.edits)}>
            <span>{t(best.label)}</span>
          </Button>
          {others.length > 0 && (
            <Menu trigger={<IconButton small look="plain" icon={ChevronDown} label={t('problems.other-fixes')} />}>
              {others.map((fix) => (
                <MenuItem key={t(fix.label)} onSelect={() => edit(fix.edits)}>
                  {t(fix.label)}
                </MenuItem>
              ))}
            </Menu>
          )}
        </div>
      )}
      <Parts of={features.findingActions} props={{ finding }} />
    </div>
  );
}
