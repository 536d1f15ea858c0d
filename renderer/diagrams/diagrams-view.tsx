import { Code } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { classById } from '../../core/project/classes';
import { DIAGRAMS, type Diagram, drawingOf } from '../../formats/write/diagrams/diagram-of';
import { fileStem } from '../../formats/write/file-names';
import { translators } from '../../messages/translator';
import { LANGUAGES, type Language } from '../../schemas/language';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Checkbox, Select, TextArea } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { PageList } from '../ui/page-list';
import { Panel } from '../ui/panel';
import { Row } from '../ui/section';
import { DiagramActions } from './diagram-actions';
import { DiagramPreview } from './diagram-preview';
import styles from './diagrams-view.module.css';

interface Choices {
  readonly diagram: Diagram;
  readonly classId?: string;
  /** Defaults to the app's language. */
  readonly language?: Language;
  readonly brief: boolean;
  readonly showsSource: boolean;
}

const useChoices = create<Choices>(() => ({ diagram: 'placement', brief: false, showsSource: false }));
const choose = useChoices.setState;

export function DiagramsView(): ReactNode {
  const t = useT();
  const project = useProject();
  const { diagram, brief, showsSource, language = t.language, ...chosen } = useChoices();
  const classId = classById(project, chosen.classId)?.id;
  const { source, summarised } = useMemo(
    () => drawingOf(project, diagram, translators[language], { classId, brief }),
    [project, diagram, language, classId, brief],
  );

  return (
    <div className={styles.view}>
      <PageList
        label={t('diagrams.view')}
        value={diagram}
        groups={[
          {
            pages: DIAGRAMS.map((value) => ({
              value,
              label: t(`diagrams.${value}`),
              hint: t(`diagrams.${value}.summary`),
            })),
          },
        ]}
        onChange={(next) => choose({ diagram: next })}
      />
      <div className={styles.stage}>
        <div className={styles.toolbar}>
          <Row>
            <Select
              className={styles.class}
              aria-label={t('diagrams.class')}
              value={classId ?? ''}
              options={[
                { value: '', label: t('diagrams.all-classes') },
                ...project.classes.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              onChange={(next) => choose({ classId: next })}
            />
            <Select
              aria-label={t('diagrams.language')}
              value={language}
              options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
              onChange={(next) => choose({ language: next })}
            />
            <Checkbox checked={brief} onChange={(next) => choose({ brief: next })}>
              {t('diagrams.brief')}
            </Checkbox>
          </Row>
          <Row>
            <Button icon={Code} aria-pressed={showsSource} onClick={() => choose({ showsSource: !showsSource })}>
              {t('diagrams.source')}
            </Button>
            <DiagramActions source={source} name={`${fileStem(project.name)}-${diagram}`} />
          </Row>
        </div>
        {summarised && (
          <p className={styles.remark}>
            <ToneIcon tone="info" /> {t('diagrams.summarised')}
          </p>
        )}
        <div className={styles.view}>
          <DiagramPreview key={diagram} source={source} label={t(`diagrams.${diagram}`)} />
          {showsSource && (
            <Panel name="diagram-source" label={t('diagrams.source')} side="right" size="38%">
              <TextArea
                className={styles.source}
                aria-label={t('diagrams.mermaid')}
                readOnly
                wrap="off"
                value={source}
              />
            </Panel>
          )}
        </div>
      </div>
    </div>
  );
}
