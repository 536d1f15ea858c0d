import { BookOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { groupBy } from '../../core/group-by';
import type { Finding } from '../../core/judge/analysis';
import { settingOf } from '../../core/judge/setting';
import { severityOf } from '../../core/judge/severity';
import { RULE_GROUPS, ruleById } from '../../core/rules/all-rules';
import { type Rule, type RuleId, ruleText } from '../../core/rules/rule';
import { useAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { hasProject, useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ToneIcon } from '../ui/marks';
import { type Page, PageList } from '../ui/page-list';
import { RulePage } from './rule-page';
import styles from './rules.module.css';

export function showRule(id: RuleId): Promise<unknown> {
  return openDialog(() => <RulesDialog first={id} />);
}

export function AboutRule({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  return <IconButton small icon={BookOpen} label={t('rules.about')} onClick={() => showRule(finding.rule)} />;
}

function RulesDialog({ first }: { first: RuleId }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(first);
  const book = useRef<HTMLDivElement>(null);
  const context = settingOf(useProject());
  const { findings } = useAnalysis();
  const found = groupBy(hasProject() ? findings : [], ({ rule }) => rule);
  useEffect(() => {
    const current = book.current?.querySelector<HTMLElement>('[aria-current="page"]');
    current?.focus();
    current?.scrollIntoView({ block: 'center' });
  }, []);

  const pageOf = (rule: Rule): Page<RuleId> => {
    const severity = severityOf(rule, context);
    const mark = (
      <span className={styles.mark}>
        {found.get(rule.id)?.length}
        {severity === 'off' ? t('rules.severity.off') : <ToneIcon tone={severity} />}
      </span>
    );
    return { value: rule.id, label: t(ruleText(rule.id, 'title')), mark };
  };
  const groups = RULE_GROUPS.map(({ title, rules }) => ({ title: t(title), pages: rules.map(pageOf) }));
  const rule = ruleById(shown);
  return (
    <Dialog title={t('rules.title')} size="medium">
      <div ref={book} className={styles.book}>
        <PageList<RuleId> label={t('rules.title')} value={shown} groups={groups} onChange={setShown} />
        {rule && <RulePage rule={rule} count={found.get(rule.id)?.length ?? 0} />}
      </div>
    </Dialog>
  );
}
