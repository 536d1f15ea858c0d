import { commentWords } from './lex';
import { codeOf, type Node, splitAt, withoutAngles } from './tree';

/** A reflection macro's specifiers, keyed by lower-case name because Unreal Header Tool ignores case. */
export type Specifiers = ReadonlyMap<string, string>;

export interface Declaration {
  /** The nodes before its semicolon or body, without macros. */
  readonly nodes: readonly Node[];
  readonly body?: readonly Node[];
  /** The `UCLASS`, `UPROPERTY` or `UFUNCTION` before it. */
  readonly macro?: { readonly name: string; readonly specifiers: Specifiers };
  readonly comment?: string;
}

const REFLECTION = new Set(['UCLASS', 'UPROPERTY', 'UFUNCTION', 'USTRUCT', 'UENUM', 'UINTERFACE', 'UDELEGATE']);
const ACCESS = new Set(['public', 'protected', 'private']);
const MACRO = /^(?:[A-Z][A-Z0-9]*_[A-Z0-9_]+|(?:DECLARE|DEFINE|IMPLEMENT)_\w+|DEPRECATED|alignas|__declspec)$/;

function specifiersOf(nodes: readonly Node[]): Specifiers {
  return new Map(
    splitAt(nodes, ',').map(([name, , ...value]) => [
      name?.text.toLowerCase() ?? '',
      codeOf(value).replace(/^"|"$/g, ''),
    ]),
  );
}

/** Whether braces after these nodes are a body, rather than an initial value. */
function opensBody(nodes: readonly Node[], hasParameters: boolean, hasInitialisers: boolean): boolean {
  if (hasInitialisers) return !nodes.at(-1)?.isName && nodes.at(-1)?.text !== '>';
  if (hasParameters) return withoutAngles(nodes).some(({ text }) => text === '(');
  return nodes.some(({ text }) => /^(?:namespace|class|struct|enum|union|"C")$/.test(text));
}

/**
 * Yields the declarations of a file, a namespace or a class. Unreal's macros need no semicolon, so they end at their
 * closing bracket.
 */
export function* declarationsIn(siblings: readonly Node[]): Generator<Declaration> {
  let nodes: Node[] = [];
  let head: Pick<Declaration, 'macro' | 'comment'> = {};
  let seen = new Set<'parameters' | 'initialisers' | 'value'>();
  const take = (body?: readonly Node[]): Declaration => {
    const declaration = { nodes, body, ...head, comment: head.comment ?? commentWords(nodes[0]?.comment) };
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
        comment: commentWords(node.comment),
      };
      at++;
    } else if (argumentList && MACRO.test(node.text) && !seen.has('value') && !isNamed(nodes)) {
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
function isNamed(before: readonly Node[]): boolean {
  return /^(?:void|bool|float|u?int\d*|::)$/.test(before.at(-1)?.text ?? '');
}
