import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { type Convention, conventionKey } from '../../schemas/convention';
import type { Project } from '../../schemas/project';
import { idsOf, patched, unlessEmpty } from '../collections';
import { assertKnown } from './id-checks';

/** Adds a convention, or replaces the one with the same conditions. */
export function storeConvention(project: Project, convention: Convention): Project {
  assertKnown('class', idsOf(project.classes), [convention.class]);
  const conventions = new Map([...(project.conventions ?? []), convention].map((each) => [conventionKey(each), each]));
  return patched(project, { conventions: [...conventions.values()] });
}

export function removeConvention(project: Project, convention: Convention): Project {
  const { conventions = [] } = project;
  const rest = conventions.filter((each) => conventionKey(each) !== conventionKey(convention));
  if (rest.length === conventions.length) throw new UserError(message('edit.missing-convention'));
  return patched(project, { conventions: unlessEmpty(rest) });
}
