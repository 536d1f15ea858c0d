import type { Requirement } from '../../schemas/requirement';
import { patched } from './patched';

/** Whether a card has the wording, the place and the needs of a version that the team agreed to. */
export function isAsAgreed({ text, placedIn, skip, needs }: Requirement, version: Requirement | undefined): boolean {
  return version?.status === 'agreed' && patched(version, { text, placedIn, skip, needs }) === version;
}
