import type { ObjectPath, PathPart } from '../../../core/scan/step';
import { codeOf, type SyntaxNode, splitAt } from './syntax-tree';

export interface Variable {
  readonly path: ObjectPath;
  /** A write to a reference changes the member that it refers to. */
  readonly isReference?: boolean;
}

/** The parameters and local variables of a function, by name. */
export type Variables = ReadonlyMap<string, Variable>;

/** A run of names joined by `->` and `.`, with their calls and subscripts. */
export interface Chain {
  readonly path: ObjectPath;
  /** The member that an assignment to the chain changes. For `Hero->Stats.Kills`, that is `Hero->Stats`. */
  readonly member?: ObjectPath;
  /** Each call, with the path to its result and the member that it is called on with a dot. */
  readonly calls: readonly { path: ObjectPath; member?: ObjectPath; brackets: SyntaxNode }[];
  /** The index of the first node after it. */
  readonly end: number;
}

export const UNKNOWN: ObjectPath = [{ name: '', origin: 'local' }];
export const CASTS = new Set(['Cast', 'CastChecked', 'static_cast', 'StaticCast']);

/** Real code stays far below these, and they keep the reader linear on any input. */
const MAX_PATH_LENGTH = 16;
const MAX_TEMPLATE_LENGTH = 8;

/** The last class name among these nodes, which is `AHero` in `const TObjectPtr<AHero>&`. */
export function classNameIn(nodes: readonly SyntaxNode[]): string | undefined {
  return nodes.findLast(({ text }) => /^[AUF][A-Z]/.test(text))?.text;
}

export function withType(path: ObjectPath, type: string | undefined): ObjectPath {
  const last = path.at(-1);
  return last && type ? path.with(-1, { ...last, type }) : path;
}

export const extended = (path: ObjectPath, part: PathPart): ObjectPath =>
  path.length < MAX_PATH_LENGTH ? [...path, part] : [...UNKNOWN, part];

/** Reads `Scope::Name<Type>(…)`, of which only the name is required. */
function partAt(nodes: readonly SyntaxNode[], start: number): { part: PathPart; brackets?: SyntaxNode; end: number } {
  let at = start;
  while (nodes[at + 1]?.text === '::' && nodes[at + 2]?.isName) at += 2;
  const named = { name: nodes[at]?.text ?? '', scope: at > start ? nodes[at - 2]?.text : undefined };
  const ahead = nodes[at + 1]?.text === '<' ? nodes.slice(at + 1, at + MAX_TEMPLATE_LENGTH) : [];
  const template = ahead.slice(0, ahead.findIndex(({ text }) => text === '>') + 1);
  const brackets = nodes[at + template.length + 1];
  if (brackets?.text !== '(') return { part: named, end: at + 1 };
  const lastArgument = splitAt(brackets.children ?? [], ',').at(-1)?.[0]?.text ?? '';
  return { part: { ...named, lastArgument, type: classNameIn(template) }, brackets, end: at + template.length + 2 };
}

export function chainAt(nodes: readonly SyntaxNode[], start: number, variables: Variables): Chain {
  const calls: Chain['calls'][number][] = [];
  const first = nodes[start];
  const head = partAt(nodes, start);
  const variable = head.brackets || head.part.scope ? undefined : variables.get(head.part.name);
  let path: ObjectPath = [];
  let member: ObjectPath | undefined;
  let end = start + 1;

  const follow = ({ part, brackets, end: next }: typeof head, isField: boolean): void => {
    end = next;
    if (isField && part.name === 'Get' && part.lastArgument === '') return;
    path = extended(path, part);
    if (brackets) calls.push({ path, member: isField ? member : undefined, brackets });
    member = brackets ? undefined : isField ? member : path;
  };

  if (first?.text === '(') path = pathOf(first.children ?? [], variables);
  else if (!first?.isName || first.text === 'nullptr') path = [{ name: first?.text ?? '', origin: 'local' }];
  else if (variable) [path, member] = [variable.path, variable.isReference ? variable.path : undefined];
  else if (head.brackets && CASTS.has(first.text))
    [path, end] = [withType(pathOf(head.brackets.children ?? [], variables), head.part.type), head.end];
  else if (first.text !== 'this') follow(head, false);

  for (;;) {
    const joint = nodes[end]?.text;
    if (joint === '[') [path, end] = [extended(path, { name: '[]' }), end + 1];
    else if ((joint === '->' || joint === '.') && nodes[end + 1]?.isName) follow(partAt(nodes, end + 1), joint === '.');
    else return { path, member, calls, end };
  }
}

/**
 * The object that an expression yields. Of a conditional's branches, null and `cache` are ignored, as in
 * `Cache = Cache ? Cache : Find()`.
 */
export function pathOf(nodes: readonly SyntaxNode[], variables: Variables, cache?: string): ObjectPath {
  const [, choice, ...nested] = splitAt(nodes, '?');
  if (choice) {
    const [only, other] = splitAt(choice, ':').filter((each) => !['nullptr', cache].includes(codeOf(each)));
    return only && !other && nested.length === 0 ? pathOf(only, variables) : UNKNOWN;
  }
  const [first, second] = nodes;
  const isCast = first?.text === '(' && second?.isName;
  const { path, end } = chainAt(nodes, isCast || first?.text === '&' || first?.text === '*' ? 1 : 0, variables);
  return end === nodes.length ? withType(path, isCast ? classNameIn(first.children ?? []) : undefined) : UNKNOWN;
}
