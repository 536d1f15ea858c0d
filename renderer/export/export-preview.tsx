import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { figuresOf } from '../../formats/write/exporters';
import { type Figure, htmlFragment } from '../../formats/write/tables/write-html';
import { type Translator, translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { DiagramPreview } from '../diagrams/diagram-preview';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { type ExportChoices, settled, useExportChoices } from './export-choices';
import styles from './export-dialog.module.css';
import { Paper } from './paper';
import { previewOf } from './preview-of';

const NO_FIGURES: readonly Figure[] = [];

/** The diagrams of the HTML export. They render asynchronously, so they appear after the tables. */
function useFigures(project: Project, choices: ExportChoices, t: Translator): readonly Figure[] {
  const [drawn, setDrawn] = useState<{ choices: ExportChoices; figures: readonly Figure[] }>();
  useEffect(() => {
    const { format, choice } = settled(choices);
    if (format === 'html')
      void attempt(async () => setDrawn({ choices, figures: await figuresOf(project, choice, t) }));
  }, [project, choices, t]);
  return drawn?.choices === choices ? drawn.figures : NO_FIGURES;
}

export function ExportPreview(): ReactNode {
  const t = useT();
  const project = useProject();
  const choices = useDeferredValue(useExportChoices());
  const exportT = translators[choices.language ?? t.language];
  const preview = useMemo(() => previewOf(project, choices, exportT), [project, choices, exportT]);
  const figures = useFigures(project, choices, exportT);
  if ('diagram' in preview) return <DiagramPreview source={preview.diagram} label={t('export.preview')} />;
  return (
    <div className={styles.preview}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <section tabIndex={0} aria-label={t('export.preview')}>
        {'text' in preview ? (
          <pre>{preview.text}</pre>
        ) : (
          <Paper className={styles.paper} html={htmlFragment(preview.report, figures, exportT)} />
        )}
      </section>
      {preview.isCut && <p>{t('export.preview-cut')}</p>}
    </div>
  );
}
