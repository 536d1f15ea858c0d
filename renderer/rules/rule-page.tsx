import type { ReactNode } from 'react';
import { patched } from '../../core/edits/patched';
import { unlessEmpty } from '../../core/edits/unless-empty';
import { severityOf } from '../../core/judge/severity';
import { RULE_PARTS, type Rule, ruleText } from '../../core/rules/rule';
import { SEVERITIES, type Severity } from '../../schemas/project';
import { useT } from '../store/preferences';
import { edit, hasProject, useProject } from '../store/project';
import { Field, type Option, Select } from '../ui/fields';
import { Hint, Section } from '../ui/section';
import styles from './rules.module.css';

export function RulePage({ rule, count }: { rule: Rule; count: number }): ReactNode {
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
          <SeveritySetting rule={rule} />
          <Hint>{t('rules.found', { count })}</Hint>
        </footer>
      )}
    </article>
  );
}

type Choice = Severity | 'off' | 'usual';

function SeveritySetting({ rule }: { rule: Rule }): ReactNode {
  const t = useT();
  const { game, severities = {} } = useProject();
  const nameOf = (severity: Severity | 'off'): string =>
    t(severity === 'off' ? 'rules.severity.off' : `severity.${severity}`);
  const usual = nameOf(severityOf(rule, { game, severities: undefined }));
  const options: Option<Choice>[] = [
    { value: 'usual', label: t('rules.severity.usual', { severity: usual }) },
    ...[...SEVERITIES, 'off' as const].map((value) => ({ value, label: nameOf(value) })),
  ];
  const choose = (choice: Choice): void => {
    const next = patched(severities, { [rule.id]: choice === 'usual' ? undefined : choice });
    edit({ type: 'change-settings', change: { severities: unlessEmpty(next) ?? null } });
  };
  return (
    <Field label={t('rules.severity')}>
      <Select value={severities[rule.id] ?? 'usual'} options={options} onChange={choose} />
    </Field>
  );
}
