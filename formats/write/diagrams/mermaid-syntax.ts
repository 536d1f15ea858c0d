import type { Family } from '../../../core/unreal/facts';
import { CLASS_COLOURS } from '../class-colours';

/**
 * Matches what is syntax to Mermaid 10, 11 or 13, or to the Markdown and HTML in their labels. Other punctuation is
 * left alone, since people read the source too. `ﬂ` and `¶` are Mermaid's own placeholders.
 */
const SPECIAL =
  /["#$&*;<>@[\\\]^`{|}~ﬂ¶]|%(?=%)|(?<=%)%|^[-+=]|(?<=-)-|:(?! )|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|(?<=^\d+)[.)]|(?<=www)\.|d(?=irection)/gi;
const SPECIAL_UNQUOTED = /[():]/g;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu;

/** Mermaid does not accept an empty label. */
const BLANK = '#160;';

const entity = (character: string): string => `#${character.codePointAt(0)};`;

function escapedLines(text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '')
    .map((line) => line.replace(SPECIAL, entity));
  return lines.length > 0 ? lines : [BLANK];
}

/** Escapes and quotes a label. */
export function quoted(text: string): string {
  return `"${escapedLines(text).join('\n')}"`;
}

/** A quoted label whose first line is bold. It is not for mind maps, where Mermaid 11.4 and 11.6 print the tag. */
export function titled(title: string, ...lines: string[]): string {
  return `"${[`<b>${escapedLines(title).join(' ')}</b>`, ...lines.flatMap(escapedLines)].join('\n')}"`;
}

/** As `titled`, with the first line beside the title. */
export function titledInline(title: string, first = '', ...lines: string[]): string {
  const head = [`<b>${escapedLines(title).join(' ')}</b>`, ...escapedLines(first)].join(' ');
  return `"${[head, ...lines.flatMap(escapedLines)].join('\n')}"`;
}

/**
 * Escapes text where Mermaid allows no quotes: in a message, a note, a transition or a class member. A class member
 * cannot have line breaks.
 */
export function unquoted(text: string, lineBreak: '<br>' | ' ' = '<br>'): string {
  return escapedLines(text).join(lineBreak).replace(SPECIAL_UNQUOTED, entity);
}

export const TEXT_COLOUR = '#1f2430';
export const ERROR_COLOUR = '#d92d20';
export const WARNING_COLOUR = '#dc8a03';

const THEME = {
  primaryColor: '#f6f7f9',
  primaryBorderColor: '#98a2b3',
  primaryTextColor: TEXT_COLOUR,
  lineColor: '#667085',
};

/** Each version of Mermaid ignores the options that it does not know. */
export function initDirective(config: object, colours: Record<string, string> = {}): string {
  return `%%{init: ${JSON.stringify({ theme: 'base', themeVariables: { ...THEME, ...colours }, ...config })}}%%`;
}

const SEQUENCE_DIRECTIVE = initDirective(
  {
    sequence: {
      mirrorActors: false,
      actorMargin: 12,
      diagramMarginX: 8,
      height: 40,
      messageMargin: 8,
      boxMargin: 6,
      noteMargin: 6,
      noteAlign: 'left',
    },
  },
  {
    actorBkg: '#e0eeff',
    actorBorder: '#3d8be8',
    actorLineColor: '#c5cad3',
    noteBkgColor: '#fffaeb',
    noteBorderColor: '#d0d5dd',
    noteTextColor: TEXT_COLOUR,
    sequenceNumberColor: '#ffffff',
  },
);

/** The white background keeps the dark text readable on a dark wiki. */
export function sequenceDiagram(participants: readonly string[], body: readonly string[]): string[] {
  return [
    'sequenceDiagram',
    SEQUENCE_DIRECTIVE,
    ...indented([...participants, 'rect rgba(255, 255, 255, 0.9)', ...indented(body), 'end']),
  ];
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function styleOf(family: Family): string {
  const { fill, stroke } = CLASS_COLOURS[family];
  return `fill:${fill},stroke:${stroke},color:${TEXT_COLOUR}`;
}

export const NEUTRAL_STYLE = 'fill:#fafbfc,stroke:#d0d5dd,color:#475467';

/** A note about the diagram. It has its own background, since a wiki's may be dark. */
export function noteNode(key: string, text: string): string[] {
  return [`${key}[${quoted(text)}]`, `style ${key} ${NEUTRAL_STYLE}`];
}

/** A node or a subgraph of a flowchart, with the id by which edges name it. */
export interface FlowchartNode {
  readonly key: string;
  readonly lines: readonly string[];
  readonly isSubgraph?: boolean;
}

interface SubgraphOptions {
  readonly key: string;
  /** Already quoted. */
  readonly label: string;
  readonly style: string;
  /** `LR` makes a row, `TB` a column. */
  readonly flow: 'LR' | 'TB';
  /** More blocks than this wrap into further rows or columns. */
  readonly wrapAfter: number;
}

const ACROSS = { LR: 'TB', TB: 'LR' } as const;

/** A subgraph with its blocks in order. */
export function subgraph(
  { key, label, style, flow, wrapAfter: most }: SubgraphOptions,
  blocks: readonly FlowchartNode[],
): FlowchartNode {
  if (blocks.length > most) {
    const count = Math.ceil(blocks.length / most);
    const length = Math.ceil(blocks.length / count);
    const parts = Array.from({ length: count }, (_, index) =>
      subgraph(
        { key: `${key}_${index + 1}`, label: quoted(''), style: 'fill:none,stroke:none', flow, wrapAfter: most },
        blocks.slice(index * length, (index + 1) * length),
      ),
    );
    return subgraph({ key, label, style, flow: ACROSS[flow], wrapAfter: Infinity }, parts);
  }
  // Unconnected nodes pack most tightly across the subgraph's direction. Mermaid 11 would reverse the order of
  // subgraphs, so invisible edges chain those.
  const isChained = blocks.length > 1 && blocks.some(({ isSubgraph: isFrame }) => isFrame);
  const chain = isChained ? [blocks.map((block) => block.key).join(' ~~~ ')] : [];
  const inside = [`direction ${isChained ? flow : ACROSS[flow]}`, ...blocks.flatMap(({ lines }) => lines), ...chain];
  return {
    key,
    isSubgraph: true,
    lines: [`subgraph ${key}[${label}]`, ...indented(inside), 'end', `style ${key} ${style}`],
  };
}
