import type { CppToken } from './lex';

/** A token, or a pair of brackets with what is between them. The text of a pair is its opening bracket. */
export interface SyntaxNode extends CppToken {
  readonly children?: readonly SyntaxNode[];
}

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** This is Clang's nesting limit. It makes recursion over the tree safe. */
const MAX_DEPTH = 256;

/** Nests tokens by their brackets. `balanced` is false if a brace is missing, as in a truncated file. */
export function syntaxTreeOf(tokens: readonly CppToken[]): { nodes: SyntaxNode[]; balanced: boolean } {
  const nodes: SyntaxNode[] = [];
  const open: { closer: string; children: SyntaxNode[] }[] = [];
  let balanced = true;
  for (const token of tokens) {
    const siblings = open.at(-1)?.children ?? nodes;
    const closer = CLOSERS.get(token.text);
    if (closer) {
      if (open.length === MAX_DEPTH) return { nodes, balanced: false };
      const children: SyntaxNode[] = [];
      siblings.push({ ...token, children });
      open.push({ closer, children });
    } else if (token.text === '}') {
      const index = open.findLastIndex((each) => each.closer === '}');
      balanced &&= index >= 0;
      open.length = Math.max(index, 0);
    } else if (token.text === open.at(-1)?.closer) {
      open.pop();
    } else {
      siblings.push(token);
    }
  }
  return { nodes, balanced: balanced && open.length === 0 };
}

export function splitAt(nodes: readonly SyntaxNode[], separator: string): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.text === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** Prints nodes as code, with the spacing of Epic's coding standard. */
export function codeOf(nodes: readonly SyntaxNode[]): string {
  let code = '';
  let afterWord = false;
  for (const { text, children, isName } of nodes) {
    if (children) code += `${text}${codeOf(children)}${CLOSERS.get(text)}`;
    else code += text === ',' ? ', ' : afterWord && isName ? ` ${text}` : text;
    afterWord = isName;
  }
  return code;
}

/** Removes template arguments, whose commas and brackets would confuse the parser. */
export function withoutTemplateArguments(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  let depth = 0;
  return nodes.filter(({ text }, index) => {
    if (text === '<' && nodes[index - 1]?.isName && nodes[index - 1]?.text !== 'operator') depth++;
    else if (text === '>' && depth > 0) depth--;
    else return depth === 0;
    return false;
  });
}

/** A node in a function's body, together with its position among its siblings. */
export interface Occurrence {
  readonly node: SyntaxNode;
  readonly siblings: readonly SyntaxNode[];
  readonly index: number;
  /** The enclosing pair of brackets. */
  readonly within?: Occurrence;
}

/** Lists every node at any depth, in source order. */
export function occurrencesIn(
  siblings: readonly SyntaxNode[],
  within?: Occurrence,
  found: Occurrence[] = [],
): Occurrence[] {
  for (const [index, node] of siblings.entries()) {
    const occurrence = { node, siblings, index, within };
    found.push(occurrence);
    if (node.children) occurrencesIn(node.children, occurrence, found);
  }
  return found;
}

/** Returns the text of the sibling at this offset, or an empty string if there is none. */
export function siblingText({ siblings, index }: Occurrence, offset: number): string {
  return siblings[index + offset]?.text ?? '';
}

/** Whether a name may be a member of this class, because it is unqualified or follows `this->`. */
export function isOwnMember(name: Occurrence): boolean {
  const before = siblingText(name, -1);
  return before === '->' ? siblingText(name, -2) === 'this' : before !== '.' && before !== '::';
}

/** Returns the rest of the statement. The search is bounded, since the scan only needs short statements. */
export function restOfStatement({ siblings, index }: Occurrence): SyntaxNode[] {
  const rest = siblings.slice(index + 1, index + 40);
  const end = rest.findIndex(({ text }) => text === ';');
  return end < 0 ? rest : rest.slice(0, end);
}
