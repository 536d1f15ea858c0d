import { create } from 'zustand';
import type { Part } from '../../core/contract/part';
import type { Diagram } from '../../formats/write/diagrams/diagram-of';
import type { Choice, Format } from '../../formats/write/exporters';
import type { Language } from '../../schemas/language';

export const SUBJECTS = ['contract', 'placement', 'diagram', 'all'] as const;
export type Subject = (typeof SUBJECTS)[number];

const TABLE_FORMATS = ['html', 'md', 'xlsx', 'csv'] as const;

/** The first format of each subject is its default. */
export const FORMATS_OF: Readonly<Record<Subject, readonly [Format, ...Format[]]>> = {
  contract: TABLE_FORMATS,
  placement: TABLE_FORMATS,
  diagram: ['mermaid', 'svg'],
  all: ['all'],
};

export interface ExportChoices {
  readonly subject: Subject;
  readonly format: Format;
  readonly diagram: Diagram;
  readonly part?: Part;
  /** Defaults to the app's language. */
  readonly language?: Language;
  readonly showsSource: boolean;
}

/** The choices live in a store so that the dialog reopens as the user left it. */
export const useExportChoices = create<ExportChoices>(() => ({
  subject: 'contract',
  format: 'html',
  diagram: 'placement',
  showsSource: false,
}));

export const hasSource = (format: Format): boolean => format === 'md' || format === 'csv' || format === 'mermaid';

/** The effective choices, after dropping any that do not apply to the subject. */
export function settled({ subject, format, diagram, part }: ExportChoices): { format: Format; choice: Choice } {
  const formats = FORMATS_OF[subject];
  const allowsPart =
    subject === 'contract' || subject === 'placement' || (subject === 'diagram' && part?.by === 'class');
  return {
    format: formats.includes(format) ? format : formats[0],
    choice: { table: subject === 'placement' ? subject : 'contract', diagram, part: allowsPart ? part : undefined },
  };
}
