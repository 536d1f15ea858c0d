import type { ImportPlan } from '../../core/cards/planning/import-plan';
import { planImport } from '../../core/cards/planning/plan-import';
import { type Incoming, withoutCopies } from '../../core/cards/planning/versions';
import type { ContractEdits } from '../../formats/read/contract/contract-edits';
import { readIncoming } from '../../formats/read/read-incoming';
import { Refusal } from '../../messages/refusal';
import { type Message, message } from '../../messages/translator';
import type { NamedBytes } from '../../schemas/named-bytes';
import type { Project } from '../../schemas/project';
import { serveWork } from '../work/serve-work';

/** A file to read. Pasted text has a `title` to go by, since its name only tells its format. */
export type ImportFile = NamedBytes & { readonly title?: string };

export interface ImportRequest {
  readonly project: Project;
  readonly files: readonly ImportFile[];
  /** Read already, and to be planned again. */
  readonly outlines: readonly Incoming[];
}

export interface Planned {
  readonly outlines: readonly Incoming[];
  /** One for each outline. */
  readonly plans: readonly ImportPlan[];
  readonly contracts: readonly { readonly name: string; readonly contract: ContractEdits }[];
  /** Why each file that has no plan was refused. */
  readonly refusals: readonly Message[];
}

serveWork<ImportRequest, Planned>(async ({ project, files, outlines: given }, tell) => {
  const read = [...given];
  const refusals: Message[] = [];
  const contracts: Planned['contracts'][number][] = [];
  const into = project.requirements.size > 0 ? project : undefined;
  for (const [index, file] of files.entries()) {
    const name = file.title ?? file.name;
    const doing = message('import.reading', { name });
    tell({ doing, share: files.length > 1 ? index / files.length : undefined });
    try {
      const incoming = await readIncoming(file, into, (share) =>
        tell({ doing, share: (index + share) / files.length }),
      );
      if ('contract' in incoming) contracts.push({ name, ...incoming });
      else read.push({ ...incoming.outline, name, isPasted: file.title !== undefined });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.reason);
    }
  }
  tell({ doing: message('import.planning') });
  const outlines = withoutCopies(read);
  return { outlines, plans: planImport(project, outlines), contracts, refusals };
});
