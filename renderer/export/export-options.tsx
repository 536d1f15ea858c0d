import { type ReactNode, useId, useMemo } from 'react';
import { nameOfPart, partsOf } from '../../core/contract/part';
import { DIAGRAMS } from '../../formats/write/diagrams/diagram-of';
import { LANGUAGES } from '../../schemas/language';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Checkbox, Field, Select } from '../ui/fields';
import { Hint } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { FORMATS_OF, hasSource, SUBJECTS, settled, useExportChoices } from './export-choices';
import styles from './export-dialog.module.css';

const { setState } = useExportChoices;

function PartField(): ReactNode {
  const t = useT();
  const project = useProject();
  const choices = useExportChoices();
  const { part } = settled(choices).choice;
  const all = useMemo(() => partsOf(project), [project]);
  const parts = all.filter(({ by }) => by === 'class' || choices.subject !== 'diagram');
  const options = parts.map((each, index) => ({
    value: String(index),
    label: t('contract.label', { label: t(`export.part.${each.by}`) }) + nameOfPart(project, each),
  }));
  return (
    <Field label={t('export.part')}>
      <Select
        value={String(parts.findIndex(({ by, key }) => by === part?.by && key === part.key))}
        options={[{ value: '-1', label: t('export.part.all') }, ...options]}
        onChange={(index) => setState({ part: parts[Number(index)] })}
      />
    </Field>
  );
}

export function ExportOptions(): ReactNode {
  const t = useT();
  const group = useId();
  const choices = useExportChoices();
  const { subject, diagram, language = t.language, showsSource } = choices;
  const { format } = settled(choices);
  const formats = FORMATS_OF[subject];
  const canBeReimported = subject === 'contract' && (format === 'xlsx' || format === 'csv');
  return (
    <div className={styles.options}>
      <fieldset className={styles.subjects} aria-label={t('export.what')}>
        {SUBJECTS.map((each) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === subject} onChange={() => setState({ subject: each })} />
            <strong>{t(`export.subject.${each}`)}</strong>
            <span>{t(`export.subject.${each}.hint`)}</span>
          </label>
        ))}
      </fieldset>
      {subject === 'diagram' && (
        <Field label={t('export.subject.diagram')}>
          <Select
            value={diagram}
            options={DIAGRAMS.map((value) => ({ value, label: t(`diagrams.${value}`) }))}
            onChange={(value) => setState({ diagram: value })}
          />
        </Field>
      )}
      {formats.length > 1 && (
        <Segmented
          label={t('export.format')}
          value={format}
          options={formats.map((value) => ({ value, label: t(`export.format.${value}`) }))}
          onChange={(value) => setState({ format: value })}
        />
      )}
      <Hint>
        {t(`export.format.${format}.hint`)} {canBeReimported && t('export.comes-back')}
      </Hint>
      {formats.length > 1 && <PartField />}
      <Field label={t('export.language')}>
        <Select
          value={language}
          options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
          onChange={(value) => setState({ language: value })}
        />
      </Field>
      {hasSource(format) && (
        <Checkbox checked={showsSource} onChange={(checked) => setState({ showsSource: checked })}>
          {t('export.source')}
        </Checkbox>
      )}
    </div>
  );
}
