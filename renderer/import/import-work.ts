import type { ImportPlan } from '../../core/import/planning/import-plan';
import { planImport } from '../../core/import/planning/plan-import';
import { type IncomingDocument, withoutCopies } from '../../core/import/planning/versions';
import { readIncoming } from '../../formats/read/read-document';
import type { ContractSheet } from '../../formats/sheet/find-contract';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { NamedBytes } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import { serveWork } from '../work/serve-work';

/** A file to import. Pasted text is shown by its `title`, since its name only indicates the format. */
export type ImportFile = NamedBytes & { readonly title?: string };

/** An outline of a text file keeps the file, so that the preview can read it again in another encoding. */
export type ImportOutline = IncomingDocument & { readonly textFile?: ImportFile };

export interface ImportRequest {
  readonly project: Project;
  readonly files: readonly ImportFile[];
  /** Documents that have already been read and only need a new plan. */
  readonly outlines: readonly ImportOutline[];
}

export interface PlannedImport {
  readonly outlines: readonly ImportOutline[];
  /** One for each outline. */
  readonly plans: readonly ImportPlan[];
  readonly contracts: readonly { readonly file: ImportFile; readonly sheet: ContractSheet }[];
  /** An error for each file that could not be read. */
  readonly errors: readonly Message[];
}

serveWork<ImportRequest, PlannedImport>(async ({ project, files, outlines: given }, reportProgress) => {
  const read = [...given];
  const errors: Message[] = [];
  const contracts: PlannedImport['contracts'][number][] = [];
  const existingProject = project.requirements.size > 0 ? project : undefined;
  for (const [index, file] of files.entries()) {
    const name = file.title ?? file.name;
    const doing = message('import.reading', { name });
    reportProgress({ doing, share: files.length > 1 ? index / files.length : undefined });
    try {
      const incoming = await readIncoming(file, existingProject, (share) =>
        reportProgress({ doing, share: (index + share) / files.length }),
      );
      if ('contract' in incoming) contracts.push({ file, sheet: incoming.contract.sheet });
      else {
        const isPasted = file.title !== undefined;
        const textFile = incoming.outline.encoding && !isPasted ? file : undefined;
        read.push({ ...incoming.outline, name, isPasted, textFile });
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      errors.push(error.reason);
    }
  }
  reportProgress({ doing: message('import.planning') });
  const outlines = withoutCopies(read);
  return { outlines, plans: planImport(project, outlines), contracts, errors };
});
