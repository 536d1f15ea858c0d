import type { Assignment, Definition } from '../../../core/code/scan';
import { blindGameModeUse } from './blind-game-mode-use';
import { beside, isOwn, type Occurrence, occurrencesIn, restOfStatement } from './occurrences';
import { readRegistrations } from './read-registrations';
import { codeOf, type Node } from './tree';

/** Any of these names may check which machine is running, so the code after one counts as guarded. */
const MACHINE_TEST = /Authority(?!GameMode)|^ROLE_|^NM_|NetMode|^b?Is\w*(?:Server|Host|Standalone|Client)/;
const STEPS = new Set(['+=', '-=', '*=', '/=', '|=', '&=', '++', '--']);

export function readDefinition(
  owner: string,
  { text, line }: Pick<Node, 'text' | 'line'>,
  body: readonly Node[],
  file: string,
): Definition {
  const names = occurrencesIn(body).filter(({ node }) => node.isName);
  const firstGuard = names.findIndex(({ node }) => MACHINE_TEST.test(node.text));
  const unguarded = firstGuard < 0 ? names : names.slice(0, firstGuard);
  const isAssigned = (name: Occurrence): boolean => beside(name, 1) === '=';
  const isModified = (name: Occurrence): boolean =>
    STEPS.has(beside(name, 1)) || /^(?:\+\+|--)$/.test(beside(name, -1));
  const isCall = (name: Occurrence): boolean => beside(name, 1) === '(' && isOwn(name);
  return {
    name: text,
    file,
    line,
    reads: textsOf(names.filter((name) => !isAssigned(name) || !isOwn(name))),
    writes: textsOf(names.filter((name) => isOwn(name) && (isAssigned(name) || isModified(name)))),
    calls: textsOf(names.filter(isCall)),
    unguardedCalls: textsOf(unguarded.filter(isCall)),
    assignments: (text === owner ? names : []).filter(isAssigned).map((name) => assignmentTo(name, file)),
    ...readRegistrations(names, file),
    blindGameModeUse: blindGameModeUse(unguarded),
  };
}

function textsOf(names: readonly Occurrence[]): Set<string> {
  return new Set(names.map(({ node }) => node.text));
}

function assignmentTo(field: Occurrence, file: string): Assignment {
  const holder = isOwn(field) ? '' : `${beside(field, beside(field, -2) === '(' ? -3 : -2)}->`;
  const { text, line } = field.node;
  const value = restOfStatement(field).slice(1);
  // A lambda or an initialiser list is not a simple value. Any assignments inside it are read separately.
  const isPlain = !value.some((node) => node.text === '{');
  return { target: holder + text, field: text, value: isPlain ? codeOf(value) : '', file, line };
}
