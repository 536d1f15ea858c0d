import { type ExportChoice, type ExportFormat, exportFiles } from '../../formats/write/exporters';
import { translators } from '../../messages/translator';
import type { Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';
import { serveWork } from '../work/serve-work';

export interface ExportRequest {
  readonly project: Project;
  readonly format: ExportFormat;
  readonly choice: ExportChoice;
  readonly language: Language;
}

serveWork(({ project, format, choice, language }: ExportRequest) =>
  exportFiles(project, format, choice, translators[language]),
);
