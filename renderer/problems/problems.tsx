import { clsx } from 'clsx';
import { ChevronDown, Sparkles } from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { groupBy } from '../../core/collections';
import { classById } from '../../core/project/classes';
import type { Finding } from '../../core/rules/finding';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { useLists } from '../cards/lists';
import { runCommand } from '../commands/run-command';
import { useAnalysis } from '../store/analysis';
import { setPanelFolded } from '../store/panels';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { selectCards, selectClass, useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { ToneIcon } from '../ui/marks';
import { Menu, MenuItem } from '../ui/menu';
import { Panel } from '../ui/panel';
import { WindowedList } from '../ui/windowed-list';
import styles from './problems.module.css';
import { type OfferedFix, useFixes } from './use-fixes';

const GROUPS = ['error', 'warning', 'unchecked', 'info', 'waived'] as const;
type ProblemGroup = (typeof GROUPS)[number];

/** Unplaced cards belong to no group, because they have their own list. */
function groupOf({ rule, severity, waiver }: Finding): ProblemGroup | undefined {
  if (waiver) return 'waived';
  if (severity !== 'info') return severity;
  if (rule === 'unplaced') return undefined;
  return rule === 'unchecked' ? rule : severity;
}

/** `tools` stand at the end of its heading, which stays when the panel is folded. */
export function Problems({ mayFold, tools }: { mayFold?: boolean; tools?: ReactNode }): ReactNode {
  const t = useT();
  const { findings, waived } = useAnalysis();
  const hasPlaced = useLists(({ placed }) => placed > 0);
  const hasRuleOff = useProject(({ severities = {} }) => Object.values(severities).includes('off'));
  const state = !hasPlaced ? 'none-yet' : waived.length > 0 || hasRuleOff ? 'none-open' : 'none';
  const current = useSelection((selection) => selection.current);
  const [chosen, setChosen] = useState<ProblemGroup>();
  const groups = useMemo(() => groupBy(findings.concat(waived), groupOf), [findings, waived]);
  const only = chosen && groups.has(chosen) ? chosen : undefined;
  const shown = useMemo(() => {
    const lists = GROUPS.filter((group) => (only ? group === only : group !== 'waived')).map(
      (group) => groups.get(group) ?? [],
    );
    return lists.reduce((all, list) => all.concat(list), []);
  }, [groups, only]);
  const reveal = shown.findIndex(
    ({ requirement, severity }) => current !== undefined && requirement === current && (severity !== 'info' || only),
  );

  const heading = (
    <header className={styles.head}>
      <h2>{t('problems.title')}</h2>
      <div>
        {GROUPS.filter((group) => groups.has(group)).map((group) => (
          <Button
            key={group}
            small
            look="quiet"
            aria-pressed={group === only}
            onClick={() => {
              setChosen(group === only ? undefined : group);
              setPanelFolded('bottom', false);
            }}
          >
            {group !== 'waived' && <ToneIcon tone={group === 'unchecked' ? 'unknown' : group} label="" />}
            {t(`problems.${group}`, { count: groups.get(group)?.length ?? 0 })}
          </Button>
        ))}
        {(groups.has('error') || groups.has('warning')) && (
          <IconButton
            small
            icon={Sparkles}
            label={t('assistant.ask-problems')}
            onClick={() => runCommand('assistant.ask-problems')}
          />
        )}
      </div>
      {tools}
    </header>
  );
  const isIdle = mayFold && !groups.has('error') && !groups.has('warning') && !groups.has('unchecked');
  return (
    <Panel
      name="problems"
      label={t('problems.title')}
      side="bottom"
      size="clamp(124px, 17vh, 220px)"
      isIdle={isIdle}
      folded={heading}
    >
      {heading}
      {shown.length > 0 ? (
        <WindowedList items={shown} rowHeight={36} keyOf={({ key }) => key} reveal={reveal}>
          {(finding) => <ProblemRow finding={finding} />}
        </WindowedList>
      ) : (
        <p className={styles.none}>
          {state === 'none' && <ToneIcon tone="fine" label="" />} {t(`problems.${state}`)}
        </p>
      )}
    </Panel>
  );
}

const ProblemRow = memo(function ProblemRow({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const { rule, severity, requirement, classId, message, reason, waiver } = finding;
  const [best, ...rest] = useFixes(finding);
  const misread = rest.find(({ label }) => label.id === 'fix.misread');
  const others = rest.filter((fix) => fix !== misread);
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
      <div className={styles.actions}>
        {best && (
          <div className={styles.fixes}>
            <FixButton fix={best} />
            {others.length > 0 && (
              <Menu trigger={<IconButton small look="plain" icon={ChevronDown} label={t('problems.other-fixes')} />}>
                {others.map((fix) => (
                  <MenuItem key={t(fix.label)} onSelect={() => edit(fix.editsNow())}>
                    {t(fix.label)}
                  </MenuItem>
                ))}
              </Menu>
            )}
          </div>
        )}
        {misread && (
          <div className={styles.fixes}>
            <FixButton fix={misread} />
          </div>
        )}
        <Contributions of={features.findingActions} props={{ finding }} />
      </div>
    </div>
  );
});

function FixButton({ fix }: { fix: OfferedFix }): ReactNode {
  const t = useT();
  return (
    <Button small title={t(fix.label)} onClick={() => edit(fix.editsNow())}>
      <span>{t(fix.label)}</span>
    </Button>
  );
}
