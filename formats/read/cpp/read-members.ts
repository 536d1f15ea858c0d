import { type CodeFunction, type CodeProperty, RPC_SPECIFIERS } from '../../../core/code/scan';
import type { Declaration } from './declarations';
import { codeOf, type Node, splitAt, withoutAngles } from './tree';

const NO_MEMBER = new Set(['friend', 'using', 'typedef', 'static_assert', 'operator']);
const NOT_OF_TYPE = /^(?:class|struct|enum|mutable|static|inline|constexpr|\w+_API|PRAGMA_\w+)$/;
const AFTER_NAME = new Set(['=', ':', '[', '{']);

/** Returns the name of the function that is declared or defined, and the class that qualifies it with `::`. */
export function functionNameOf({ nodes }: Declaration): { name: Node; owner?: string } | undefined {
  const plain = withoutAngles(nodes);
  const at = plain.findIndex(({ text }) => text === '(' || text === '=');
  const name = plain[at - 1];
  if (plain[at]?.text !== '(' || !name?.isName || plain[at - 2]?.text === '~') return undefined;
  return { name, owner: plain[at - 2]?.text === '::' ? plain[at - 3]?.text : undefined };
}

export function readFunction(declaration: Declaration, file: string): CodeFunction | undefined {
  const { nodes, macro, comment } = declaration;
  const name = functionNameOf(declaration)?.name;
  if (!name || nodes.some(({ text }) => NO_MEMBER.has(text))) return undefined;
  const rpc = RPC_SPECIFIERS.find((kind) => macro?.name === 'UFUNCTION' && macro.specifiers.has(kind.toLowerCase()));
  return { name: name.text, file, line: name.line, comment, rpc };
}

/** Returns several properties if the declaration lists several names. */
export function readProperties({ nodes, body, macro, comment }: Declaration, file: string): CodeProperty[] {
  const isForward = nodes.length === 2 && NOT_OF_TYPE.test(nodes[0]?.text ?? '');
  if (body || isForward || nodes.some(({ text }) => NO_MEMBER.has(text))) return [];
  const specifiers = macro?.name === 'UPROPERTY' ? macro.specifiers : undefined;
  const declarators = splitAt(withoutAngles(nodes), ',').map((run) => {
    const end = run.findIndex(({ text }) => AFTER_NAME.has(text));
    return { name: end < 0 ? run.at(-1) : run[end - 1], rest: end < 0 ? [] : run.slice(end) };
  });
  const first = declarators[0]?.name;
  const type = codeOf(nodes.slice(0, first && nodes.indexOf(first)).filter(({ text }) => !NOT_OF_TYPE.test(text)));
  return declarators.flatMap(({ name, rest }) => {
    if (!name?.isName || !type) return [];
    const isFlag = rest[0]?.text === ':' && rest[1]?.text === '1';
    return {
      name: name.text,
      file,
      line: name.line,
      comment,
      type: isFlag ? 'bool' : type,
      value: initialValueOf(rest),
      reflected: specifiers !== undefined,
      editable: ['editanywhere', 'editdefaultsonly', 'editinstanceonly', 'config'].some((key) => specifiers?.has(key)),
      replicated: ['replicated', 'replicatedusing'].some((key) => specifiers?.has(key)),
      notify: specifiers?.get('replicatedusing'),
      category: specifiers?.get('category'),
    };
  });
}

function initialValueOf(afterName: readonly Node[]): string | undefined {
  const value = splitAt(afterName, '=')[1] ?? afterName.find(({ text }) => text === '{')?.children ?? [];
  return codeOf(value) || undefined;
}
