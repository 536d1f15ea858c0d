import { writeReviewPage } from '../../formats/review/write-review-page';
import { translators } from '../../messages/translator';
import type { Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';
import { serveWork } from '../work/serve-work';

export interface SendRequest {
  readonly project: Project;
  readonly owner?: string;
  readonly language: Language;
}

serveWork(async ({ project, owner, language }: SendRequest) => writeReviewPage(project, owner, translators[language]));
