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

/** Clang's own limit. Readers of the tree may recurse, because nothing lies deeper. */
const MAX_DEPTH = 256;

/** The tokens nested by their brackets. `balanced` is false if a brace is missing, as in a file that was cut short. */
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

/** The runs of nodes between the separators. */
export function splitAt(nodes: readonly Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.text === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** The nodes as code, spaced as Epic's style has it. */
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

/** The nodes without template arguments, whose commas and brackets would mislead. */
export function withoutAngles(nodes: readonly Node[]): Node[] {
  let depth = 0;
  return nodes.filter(({ text }, index) => {
    if (text === '<' && nodes[index - 1]?.isName && nodes[index - 1]?.text !== 'operator') depth++;
    else if (text === '>' && depth > 0) depth--;
    else return depth === 0;
    return false;
  });
}
