import { DIGEST_LENGTH, digestOf } from '../../core/contract/digest';
import { MEMBER_FIELDS } from '../../core/naming/propose-member';
import { normaliseCell, READ_ONLY_COLUMNS } from './editable-cells';

/**
 * A stamp is `s-HEAD-HEAD….TAIL.TAIL…`. The stamps of Septet 0.1.0 have only the tail, and that version ignores the
 * head, so each reads the other's sheets. The head is in decimal, because so many random letters would mislead the detection
 * of a CSV file's encoding.
 */
const HEAD = ['project', ...MEMBER_FIELDS, ...READ_ONLY_COLUMNS] as const;
const TAIL = ['id', 'text', 'class', 'owner', 'status'] as const;
type StampedPart = (typeof HEAD)[number] | (typeof TAIL)[number];

/** A digest of the project's name and of each cell as exported, which tells an edited cell from an outdated one. */
export type Stamp = ReadonlyMap<StampedPart, string | undefined>;

export const cellDigest = (cell: string): string => digestOf(normaliseCell(cell));

/** Only letters and digits count, because a legacy encoding drops the marks and arrows that Septet writes. */
export const wordsDigest = (cell: string): string => digestOf(normaliseCell(cell).replace(/[^\p{L}\p{N}]/gu, ''));

export function writeStamp(textOf: (part: StampedPart) => string): string {
  const digest = (part: StampedPart): string =>
    (READ_ONLY_COLUMNS.some((each) => each === part) ? wordsDigest : cellDigest)(textOf(part));
  const head = HEAD.map((part) => Number.parseInt(digest(part), 36));
  return [['s', ...head].join('-'), ...TAIL.map(digest)].join('.');
}

/** A missing or damaged stamp is empty. */
export function readStamp(cell = ''): Stamp {
  const [head = '', ...tail] = cell.trim().split('.');
  const named = (parts: readonly StampedPart[], digests: readonly string[]) =>
    digests.length === parts.length ? parts.map((part, index) => [part, digests[index]] as const) : [];
  const [, ...numbers] = head.split('-');
  const digests = numbers.map((each) => Number(each).toString(36).padStart(DIGEST_LENGTH, '0'));
  return new Map([...named(HEAD, digests), ...named(TAIL, tail)]);
}
