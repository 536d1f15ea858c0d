import { type CodeFunction, type CodeProperty, RPC_SPECIFIERS } from '../../../core/scan/scan';
import { commentText } from './lex';
import { codeOf, type SyntaxNode, splitAt, withoutTemplateArguments } from './syntax-tree';

/** A reflection macro's specifiers, keyed by lower-case name because Unreal Header Tool ignores case. */
export type Specifiers = ReadonlyMap<string, string>;

export interface CppDeclaration {
  /** The nodes before its semicolon or body, without macros. */
  readonly nodes: readonly SyntaxNode[];
  readonly body?: readonly SyntaxNode[];
  /** The `UCLASS`, `UPROPERTY` or `UFUNCTION` before it. */
  readonly macro?: { readonly name: string; readonly specifiers: Specifiers };
  readonly comment?: string;
}

const REFLECTION = new Set(['UCLASS', 'UPROPERTY', 'UFUNCTION', 'USTRUCT', 'UENUM', 'UINTERFACE', 'UDELEGATE']);
const ACCESS = new Set(['public', 'protected', 'private']);
const MACRO = /^(?:[A-Z][A-Z0-9]*_[A-Z0-9_]+|(?:DECLARE|DEFINE|IMPLEMENT)_\w+|DEPRECATED|alignas|__declspec)$/;

function specifiersOf(nodes: readonly SyntaxNode[]): Specifiers {
  return new Map(
    splitAt(nodes, ',').map(([name, , ...value]) => [
      name?.text.toLowerCase() ?? '',
      codeOf(value).replace(/^"|"$/g, ''),
    ]),
  );
}

/** Whether braces after these nodes are a body, rather than an initial value. */
function opensBody(nodes: readonly SyntaxNode[], hasParameters: boolean, hasInitialisers: boolean): boolean {
  if (hasInitialisers) return !nodes.at(-1)?.isName && nodes.at(-1)?.text !== '>';
  if (hasParameters) return withoutTemplateArguments(nodes).some(({ text }) => text === '(');
  return nodes.some(({ text }) => /^(?:namespace|class|struct|enum|union|"C")$/.test(text));
}

/**
 * Yields the declarations of a file, a namespace or a class. Unreal's macros need no semicolon, so they end at their
 * closing bracket.
 */
export function* declarationsIn(siblings: readonly SyntaxNode[]): Generator<CppDeclaration> {
  let nodes: SyntaxNode[] = [];
  let head: Pick<CppDeclaration, 'macro' | 'comment'> = {};
  let seen = new Set<'parameters' | 'initialisers' | 'value'>();
  const take = (body?: readonly SyntaxNode[]): CppDeclaration => {
    const declaration = { nodes, body, ...head, comment: head.comment ?? commentText(nodes[0]?.comment) };
    [nodes, head, seen] = [[], {}, new Set()];
    return declaration;
  };

  for (let at = 0; at < siblings.length; at++) {
    const node = siblings[at];
    if (!node) break;
    const next = siblings[at + 1];
    const argumentList = next?.text === '(' ? next.children : undefined;
    if (argumentList && REFLECTION.has(node.text)) {
      take();
      head = {
        macro: { name: node.text, specifiers: specifiersOf(argumentList) },
        comment: commentText(node.comment),
      };
      at++;
    } else if (argumentList && MACRO.test(node.text) && !seen.has('value') && !expectsFunctionName(nodes)) {
      at++;
    } else if (ACCESS.has(node.text) && next?.text === ':') {
      nodes = [];
      at++;
    } else if (node.text === ';') {
      if (nodes.length > 0) yield take();
    } else if (node.text === '{' && !seen.has('value')) {
      if (nodes.length === 0 || opensBody(nodes, seen.has('parameters'), seen.has('initialisers'))) {
        yield take(node.children);
      } else {
        nodes.push(node);
        if (!seen.has('initialisers')) seen.add('value');
      }
    } else {
      if (node.text === '(') seen.add('parameters');
      if (node.text === ':' && seen.has('parameters')) seen.add('initialisers');
      if (node.text === '=' && nodes.at(-1)?.text !== 'operator' && nodes[0]?.text !== 'template') seen.add('value');
      nodes.push(node);
    }
  }
}

/** After a return type or `::`, an upper-case word is a function's name and not a macro. */
function expectsFunctionName(before: readonly SyntaxNode[]): boolean {
  return /^(?:void|bool|float|u?int\d*|::)$/.test(before.at(-1)?.text ?? '');
}

const NON_MEMBER_KEYWORDS = new Set(['friend', 'using', 'typedef', 'static_assert', 'operator']);
const TYPE_MODIFIER = /^(?:class|struct|enum|mutable|static|inline|constexpr|\w+_API|PRAGMA_\w+)$/;
const FUNCTION_MODIFIER = /^(?:virtual|explicit|FORCEINLINE)$/;
const AFTER_NAME = new Set(['=', ':', '[', '{']);

/** Returns the name of the function that is declared or defined, and the class that qualifies it with `::`. */
export function functionNameOf({ nodes }: CppDeclaration): { name: SyntaxNode; owner?: string } | undefined {
  const plain = withoutTemplateArguments(nodes);
  const at = plain.findIndex(({ text }) => text === '(' || text === '=');
  const name = plain[at - 1];
  if (plain[at]?.text !== '(' || !name?.isName || plain[at - 2]?.text === '~') return undefined;
  return { name, owner: plain[at - 2]?.text === '::' ? plain[at - 3]?.text : undefined };
}

export function readFunction(declaration: CppDeclaration, file: string): CodeFunction | undefined {
  const { nodes, macro, comment } = declaration;
  const name = functionNameOf(declaration)?.name;
  if (!name || nodes.some(({ text }) => NON_MEMBER_KEYWORDS.has(text))) return undefined;
  const rpc = RPC_SPECIFIERS.find((kind) => macro?.name === 'UFUNCTION' && macro.specifiers.has(kind.toLowerCase()));
  const at = nodes.indexOf(name);
  const returns = codeOf(
    nodes.slice(0, at).filter(({ text }) => !TYPE_MODIFIER.test(text) && !FUNCTION_MODIFIER.test(text)),
  );
  const params = splitAt(nodes[at + 1]?.children ?? [], ',')
    .map((each) => codeOf(each))
    .join(', ');
  return { name: name.text, file, line: name.line, comment, rpc, returns, params };
}

/** Returns several properties if the declaration lists several names. */
export function readProperties({ nodes, body, macro, comment }: CppDeclaration, file: string): CodeProperty[] {
  const isForward = nodes.length === 2 && TYPE_MODIFIER.test(nodes[0]?.text ?? '');
  if (body || isForward || nodes.some(({ text }) => NON_MEMBER_KEYWORDS.has(text))) return [];
  const specifiers = macro?.name === 'UPROPERTY' ? macro.specifiers : undefined;
  const declarators = splitAt(withoutTemplateArguments(nodes), ',').map((run) => {
    const end = run.findIndex(({ text }) => AFTER_NAME.has(text));
    return { name: end < 0 ? run.at(-1) : run[end - 1], rest: end < 0 ? [] : run.slice(end) };
  });
  const first = declarators[0]?.name;
  const type = codeOf(nodes.slice(0, first && nodes.indexOf(first)).filter(({ text }) => !TYPE_MODIFIER.test(text)));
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

function initialValueOf(afterName: readonly SyntaxNode[]): string | undefined {
  const value = splitAt(afterName, '=')[1] ?? afterName.find(({ text }) => text === '{')?.children ?? [];
  return codeOf(value) || undefined;
}
