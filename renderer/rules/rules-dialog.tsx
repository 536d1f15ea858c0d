import { BookOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { severityOf } from '../../core/analysis/make-finding';
import { groupBy, patched, unlessEmpty } from '../../core/collections';
import { RULE_GROUPS, ruleById } from '../../core/rules/all-rules';
import type { Finding, RuleId } from '../../core/rules/finding';
import { RULE_PARTS, type Rule, ruleContextOf, ruleText } from '../../core/rules/rule';
import type { Severity } from '../../schemas/project';
import { SEVERITIES } from '../../schemas/severity';
import { useAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { edit, hasProject, useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Select, type SelectOption } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { PageList, type PageListItem } from '../ui/page-list';
import { Hint, Section } from '../ui/section';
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
  const context = ruleContextOf(useProject());
  const { findings } = useAnalysis();
  const found = groupBy(hasProject() ? findings : [], ({ rule }) => rule);
  useEffect(() => {
    const current = book.current?.querySelector<HTMLElement>('[aria-current="page"]');
    current?.focus();
    current?.scrollIntoView({ block: 'center' });
  }, []);

  const pageOf = (rule: Rule): PageListItem<RuleId> => {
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

function RulePage({ rule, count }: { rule: Rule; count: number }): ReactNode {
  const t = useT();
  const title = t(ruleText(rule.id, 'title'));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article className={styles.page} aria-label={title} tabIndex={0}>
      <header>
        <h2>{title}</h2>
        <code>{rule.id}</code>
      </header>
      {RULE_PARTS.map((part) => (
        <Section key={part} title={t(`rules.part.${part}`)}>
          <p>{t(ruleText(rule.id, part))}</p>
        </Section>
      ))}
      {rule.onlineOnly && <Hint>{t('rules.online-only')}</Hint>}
      {hasProject() && (
        <footer>
          <SeverityField rule={rule} />
          <Hint>{t('rules.found', { count })}</Hint>
        </footer>
      )}
    </article>
  );
}

type SeverityChoice = Severity | 'off' | 'usual';

function SeverityField({ rule }: { rule: Rule }): ReactNode {
  const t = useT();
  const { game, severities = {} } = useProject();
  const nameOf = (severity: Severity | 'off'): string =>
    t(severity === 'off' ? 'rules.severity.off' : `severity.${severity}`);
  const usual = nameOf(severityOf(rule, { game, severities: undefined }));
  const options: SelectOption<SeverityChoice>[] = [
    { value: 'usual', label: t('rules.severity.usual', { severity: usual }) },
    ...[...SEVERITIES, 'off' as const].map((value) => ({ value, label: nameOf(value) })),
  ];
  const choose = (choice: SeverityChoice): void => {
    const next = patched(severities, { [rule.id]: choice === 'usual' ? undefined : choice });
    edit({ type: 'change-settings', change: { severities: unlessEmpty(next) ?? null } });
  };
  return (
    <Field label={t('rules.severity')}>
      <Select value={severities[rule.id] ?? 'usual'} options={options} onChange={choose} />
    </Field>
  );
}
