import type { Outline } from '../../core/cards/draft';
import type { NamedBytes } from '../../schemas/named-bytes';
import type { Project } from '../../schemas/project';
import type { ContractEdits } from './contract/contract-edits';
import { readDocument } from './read-document';

/** Reads an imported file, which is either a design document or the project's own contract with the team's edits. */
export async function readIncoming(
  file: NamedBytes,
  into: Project | undefined,
  onProgress?: (share: number) => void,
): Promise<{ outline: Outline } | { contract: ContractEdits }> {
  // A contract is read as a document first, so that the same limits apply to both.
  const outline = await readDocument(file, onProgress);
  const mayBeContract = into && outline.blocks.some(({ type }) => type === 'row');
  const contract =
    mayBeContract && (await (await import('./contract/read-contract-edits')).readContractEdits(into, file));
  return contract ? { contract } : { outline };
}
