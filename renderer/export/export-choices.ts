import { create } from 'zustand';
import type { ContractPart } from '../../core/contract/part';
import type { NamedFeature } from '../../core/flow/features';
import { progressOf } from '../../core/scan/drift/progress-of';
import type { Diagram } from '../../formats/write/diagrams/diagram-of';
import type { ExportChoice, ExportFormat } from '../../formats/write/exporters';
import type { Language } from '../../schemas/language';
import { useCodeStore } from '../code/code-store';
import { checkerOf } from '../code/use-code-check';
import { featureToDraw } from '../diagrams/feature-select';
import { currentProject } from '../store/project';

export const EXPORT_SUBJECTS = ['contract', 'placement', 'tickets', 'diagram', 'all'] as const;
export type ExportSubject = (typeof EXPORT_SUBJECTS)[number];

const TABLE_FORMATS = ['html', 'md', 'xlsx', 'csv'] as const;

/** The first format of each subject is its default. */
export const FORMATS_OF: Readonly<Record<ExportSubject, readonly [ExportFormat, ...ExportFormat[]]>> = {
  contract: TABLE_FORMATS,
  placement: TABLE_FORMATS,
  tickets: ['csv', 'md'],
  diagram: ['mermaid', 'svg'],
  all: ['all'],
};

export interface ExportChoices {
  readonly subject: ExportSubject;
  readonly format: ExportFormat;
  readonly diagram: Diagram;
  readonly tickets: 'tickets' | 'feature-tickets';
  readonly part?: ContractPart;
  readonly feature?: NamedFeature;
  /** Defaults to the app's language. */
  readonly language?: Language;
  readonly showsSource: boolean;
  /** It applies once code has been scanned. */
  readonly showsProgress: boolean;
}

/** The choices live in a store so that the dialog reopens as the user left it. */
export const useExportChoices = create<ExportChoices>(() => ({
  subject: 'contract',
  format: 'html',
  diagram: 'placement',
  tickets: 'tickets',
  showsSource: false,
  showsProgress: false,
}));

export const hasSource = (format: ExportFormat): boolean => format === 'md' || format === 'csv' || format === 'mermaid';

export const takesProgress = (subject: ExportSubject): boolean => subject !== 'placement' && subject !== 'diagram';

/** The effective choices, after dropping any that do not apply to the subject. */
export function resolveChoices({ subject, format, diagram, tickets, part, feature, showsProgress }: ExportChoices): {
  format: ExportFormat;
  choice: ExportChoice;
} {
  const formats = FORMATS_OF[subject];
  const scan = showsProgress && takesProgress(subject) ? useCodeStore.getState().scanned?.scan : undefined;
  const allowsPart = subject === 'diagram' ? diagram !== 'flow' && part?.by === 'class' : subject !== 'all';
  return {
    format: formats.includes(format) ? format : formats[0],
    choice: {
      table: subject === 'tickets' ? tickets : subject === 'placement' ? subject : 'contract',
      diagram,
      part: allowsPart ? part : undefined,
      progress: scan && progressOf(checkerOf(scan)(currentProject())),
      feature: subject === 'diagram' ? featureToDraw(currentProject(), diagram, feature) : undefined,
    },
  };
}
