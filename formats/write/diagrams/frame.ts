import { quoted } from './literal';
import { indented } from './syntax';

/** A node or a subgraph of a flowchart, with the id by which edges name it. */
export interface Block {
  readonly key: string;
  readonly lines: readonly string[];
  readonly isFrame?: boolean;
}

interface Frame {
  readonly key: string;
  /** Already quoted. */
  readonly label: string;
  readonly style: string;
  /** `LR` makes a row, `TB` a column. */
  readonly flow: 'LR' | 'TB';
  /** More blocks than this wrap into further rows or columns. */
  readonly most: number;
}

const ACROSS = { LR: 'TB', TB: 'LR' } as const;

/** A subgraph with its blocks in order. */
export function frame({ key, label, style, flow, most }: Frame, blocks: readonly Block[]): Block {
  if (blocks.length > most) {
    const count = Math.ceil(blocks.length / most);
    const length = Math.ceil(blocks.length / count);
    const parts = Array.from({ length: count }, (_, index) =>
      frame(
        { key: `${key}_${index + 1}`, label: quoted(''), style: 'fill:none,stroke:none', flow, most },
        blocks.slice(index * length, (index + 1) * length),
      ),
    );
    return frame({ key, label, style, flow: ACROSS[flow], most: Infinity }, parts);
  }
  // Unconnected nodes pack most tightly across the subgraph's direction. Mermaid 11 would reverse the order of
  // subgraphs, so invisible edges chain those.
  const isChained = blocks.length > 1 && blocks.some(({ isFrame }) => isFrame);
  const chain = isChained ? [blocks.map((block) => block.key).join(' ~~~ ')] : [];
  const inside = [`direction ${isChained ? flow : ACROSS[flow]}`, ...blocks.flatMap(({ lines }) => lines), ...chain];
  return {
    key,
    isFrame: true,
    lines: [`subgraph ${key}[${label}]`, ...indented(inside), 'end', `style ${key} ${style}`],
  };
}
