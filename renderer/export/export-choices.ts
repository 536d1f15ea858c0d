import { create } from 'zustand';
import type { Part } from '../../core/contract/part';
import type { Diagram } from '../../formats/write/diagrams/diagram-of';
import type { Choice, Format } from '../../formats/write/exporters';
import type { Language } from '../../schemas/language';

export const SUBJECTS = ['contract', 'placement', 'diagram', 'all'] as const;
export type Subject = (typeof SUBJECTS)[number];

const TABLE_FORMATS = ['html', 'md', 'xlsx', 'csv'] as const;

/** The usual one first. */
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
  /** The editor's own, until another is chosen. */
  readonly language?: Language;
  readonly showsSource: boolean;
}

/** The dialog opens as it was left. */
export const useExportChoices = create<ExportChoices>(() => ({
  subject: 'contract',
  format: 'html',
  diagram: 'placement',
  showsSource: false,
}));

export const hasSource = (format: Format): boolean => format === 'md' || format === 'csv' || format === 'mermaid';

/** What the choices come to, once those that do not go with the subject are set aside. */
export function settled({ subject, format, diagram, part }: ExportChoices): { format: Format; choice: Choice } {
  const formats = FORMATS_OF[subject];
  const fits = subject === 'contract' || subject === 'placement' || (subject === 'diagram' && part?.by === 'class');
  return {
    format: formats.includes(format) ? format : formats[0],
    choice: { table: subject === 'placement' ? subject : 'contract', diagram, part: fits ? part : undefined },
  };
}
