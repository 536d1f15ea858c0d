import type { Token } from './lex';

/** A token, or a pair of brackets with what is between them. The text of a pair is its opening bracket. */
export interface Node extends Token {
  readonly children?: readonly Node[];
}

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/** This is Clang's nesting limit. It makes recursion over the tree safe. */
const MAX_DEPTH = 256;

/** Nests tokens by their brackets. `balanced` is false if a brace is missing, as in a truncated file. */
export function treeOf(tokens: readonly Token[]): { nodes: Node[]; balanced: boolean } {
  const nodes: Node[] = [];
  const open: { closer: string; children: Node[] }[] = [];
  let balanced = true;
  for (const token of tokens) {
    const siblings = open.at(-1)?.children ?? nodes;
    const closer = CLOSERS.get(token.text);
    if (closer) {
      if (open.length === MAX_DEPTH) return { nodes, balanced: false };
      const children: Node[] = [];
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

export function splitAt(nodes: readonly Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.text === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** Prints nodes as code, with the spacing of Epic's coding standard. */
export function codeOf(nodes: readonly Node[]): string {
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
export function withoutAngles(nodes: readonly Node[]): Node[] {
  let depth = 0;
  return nodes.filter(({ text }, index) => {
    if (text === '<' && nodes[index - 1]?.isName && nodes[index - 1]?.text !== 'operator') depth++;
    else if (text === '>' && depth > 0) depth--;
    else return depth === 0;
    return false;
  });
}
