import type { Subject } from '../../messages/en/edits';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';

type Kind = Subject['kind'];
type Ids = Pick<ReadonlySet<string>, 'has'>;

export const idsOf = (things: readonly { id: string }[]): Set<string> => new Set(things.map(({ id }) => id));

export const missing = (kind: Kind, id: string): Refusal => new Refusal(message('edit.missing', { kind, id }));

/** Throws unless each of these ids is known. An absent or cleared reference passes. */
export function assertKnown(kind: Kind, known: Ids, ids: readonly (string | null | undefined)[]): void {
  for (const id of ids) if (typeof id === 'string' && !known.has(id)) throw missing(kind, id);
}

/** Throws if one of these things has an id that is known already, or that another of them has. */
export function assertNew(kind: Kind, known: Ids, added: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const { id } of added) {
    if (known.has(id) || seen.has(id)) throw new Refusal(message('edit.id-taken', { kind, id }));
    seen.add(id);
  }
}
