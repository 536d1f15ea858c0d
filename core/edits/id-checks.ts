import type { Subject } from '../../messages/en/edits';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Ids } from '../collections';

type ThingKind = Subject['kind'];

export const missing = (kind: ThingKind, id: string): UserError => new UserError(message('edit.missing', { kind, id }));

/** Throws unless each of these ids is known. An absent or cleared reference passes. */
export function assertKnown(kind: ThingKind, known: Ids, ids: readonly (string | null | undefined)[]): void {
  for (const id of ids) if (typeof id === 'string' && !known.has(id)) throw missing(kind, id);
}

/** Throws if one of these things has an id that is known already, or that another of them has. */
export function assertNew(kind: ThingKind, known: Ids, added: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const { id } of added) {
    if (known.has(id) || seen.has(id)) throw new UserError(message('edit.id-taken', { kind, id }));
    seen.add(id);
  }
}
