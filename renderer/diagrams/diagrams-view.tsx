import { Code, Copy, Download, Image as ImageIcon } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import type { NamedFeature } from '../../core/flow/features';
import { flowOf } from '../../core/flow/flow';
import type { DiagramSubject } from '../../formats/write/diagrams/diagram-context';
import { DIAGRAMS, type Diagram, drawingOf, showsFeature } from '../../formats/write/diagrams/diagram-of';
import { slidesOf } from '../../formats/write/diagrams/flow';
import { scopesOf } from '../../formats/write/diagrams/scope';
import { type Picture, pictureOf } from '../../formats/write/diagrams/svg-of';
import { fileStem } from '../../formats/write/file-names';
import { message, type Translator, translators } from '../../messages/translator';
import { LANGUAGES, type Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Checkbox, Select, type SelectOption, TextArea } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { PageList } from '../ui/page-list';
import { Panel } from '../ui/panel';
import { Row } from '../ui/section';
import { DiagramPreview } from './diagram-preview';
import styles from './diagrams-view.module.css';
import { FeatureSelect, featureToDraw } from './feature-select';

interface DiagramsViewState {
  readonly diagram: Diagram;
  /** The value of the chosen map, folder or class. */
  readonly part?: string;
  readonly feature?: NamedFeature;
  /** Of a long flow. Zero stands for all its steps. */
  readonly slide: number;
  /** Defaults to the app's language. */
  readonly language?: Language;
  readonly brief: boolean;
  readonly showsSource: boolean;
}

const useDiagramsViewState = create<DiagramsViewState>(() => ({
  diagram: 'placement',
  slide: 1,
  brief: false,
  showsSource: false,
}));
const setViewState = useDiagramsViewState.setState;

/** The maps, folders and classes that can be drawn alone. */
function partsToDraw(project: Project, t: Translator): (SelectOption<string> & DiagramSubject)[] {
  return [
    { value: '', label: t('diagrams.all-classes') },
    ...scopesOf(project).map((scope) => ({
      value: `${scope.by}:${scope.key}`,
      label: t(`diagrams.scope.${scope.by}`, scope),
      scope,
    })),
    ...project.classes.map(({ id, name }) => ({ value: `class:${id}`, label: name, classId: id })),
  ];
}

export function DiagramsView(): ReactNode {
  const t = useT();
  const project = useProject();
  const { diagram, brief, showsSource, language = t.language, ...chosen } = useDiagramsViewState();
  const parts = useMemo(() => partsToDraw(project, t), [project, t]);
  const { value = '', classId, scope } = parts.find((each) => each.value === chosen.part) ?? {};
  const feature = featureToDraw(project, diagram, chosen.feature);
  const slides = useMemo(
    () => (diagram === 'flow' ? slidesOf(flowOf(project, feature)) : []),
    [project, diagram, feature],
  );
  const slide = slides.length > 1 ? Math.min(chosen.slide, slides.length) : 0;
  const { source, summarised } = useMemo(
    () => drawingOf(project, diagram, translators[language], { classId, scope, feature, slide, brief }),
    [project, diagram, language, classId, scope, feature, slide, brief],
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
        onChange={(next) => setViewState({ diagram: next })}
      />
      <div className={styles.stage}>
        <div className={styles.toolbar}>
          <Row>
            {showsFeature(diagram) && (
              <FeatureSelect
                className={styles.class}
                diagram={diagram}
                value={feature}
                onChange={(next) => setViewState({ feature: next, slide: 1 })}
              />
            )}
            {slides.length > 1 && (
              <Select
                aria-label={t('diagrams.steps')}
                value={String(slide)}
                options={[
                  ...slides.map((_, index) => ({
                    value: String(index + 1),
                    label: t('diagrams.slide', { slide: index + 1, count: slides.length }),
                  })),
                  { value: '0', label: t('diagrams.all-steps') },
                ]}
                onChange={(next) => setViewState({ slide: Number(next) })}
              />
            )}
            {diagram !== 'flow' && (
              <Select
                className={styles.class}
                aria-label={t('diagrams.class')}
                value={value}
                options={parts}
                onChange={(next) => setViewState({ part: next })}
              />
            )}
            <Select
              aria-label={t('diagrams.language')}
              value={language}
              options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
              onChange={(next) => setViewState({ language: next })}
            />
            <Checkbox checked={brief} onChange={(next) => setViewState({ brief: next })}>
              {t('diagrams.brief')}
            </Checkbox>
          </Row>
          <Row>
            <Button icon={Code} aria-pressed={showsSource} onClick={() => setViewState({ showsSource: !showsSource })}>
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

/** The buttons that copy or save a diagram. `name` is the file name without its extension. */
function DiagramActions({ source, name }: { source: string; name: string }): ReactNode {
  const t = useT();
  const png = async (): Promise<Blob> => pngOf(await pictureOf(source));

  const save = (extension: string, make: () => Promise<string | Uint8Array>): Promise<void> =>
    attempt(async () => {
      const saved = await host.saveFile({ name: `${name}.${extension}`, contents: await make() });
      if (saved !== undefined) notify(message('export.saved', { name: saved }));
    });
  const copyPicture = (): Promise<void> =>
    attempt(async () => {
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]);
      notify(message('app.copied'));
    });

  return (
    <>
      <Button icon={Copy} onClick={() => copyText(source)}>
        {t('diagrams.copy-source')}
      </Button>
      <Button icon={ImageIcon} onClick={copyPicture}>
        {t('diagrams.copy-picture')}
      </Button>
      <Button
        icon={Download}
        aria-label={t('diagrams.save', { format: 'SVG' })}
        onClick={() => save('svg', async () => (await pictureOf(source)).svg)}
      >
        SVG
      </Button>
      <Button
        icon={Download}
        aria-label={t('diagrams.save', { format: 'PNG' })}
        onClick={() => save('png', async () => new Uint8Array(await (await png()).arrayBuffer()))}
      >
        PNG
      </Button>
    </>
  );
}

/** Double size keeps the image sharp on a projector or a high-DPI screen. */
const PNG_SCALE = 2;
/** A browser's canvas stays blank above these limits. */
const MAX_CANVAS_SIDE = 16_000;
const MAX_CANVAS_PIXELS = 100_000_000;

async function pngOf({ svg, width, height }: Picture): Promise<Blob> {
  const scale = Math.min(
    PNG_SCALE,
    MAX_CANVAS_SIDE / Math.max(width, height),
    Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
  );
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
