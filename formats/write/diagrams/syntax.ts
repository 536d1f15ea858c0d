import type { Family } from '../../../core/framework/facts';
import { CLASS_COLOURS } from '../class-colours';
import { quoted } from './literal';

export const INK = '#1f2430';
export const ALARM = '#d92d20';

const THEME = {
  primaryColor: '#f6f7f9',
  primaryBorderColor: '#98a2b3',
  primaryTextColor: INK,
  lineColor: '#667085',
};

/** A setting that a version of Mermaid does not know is ignored by it. */
export function settings(config: object, colours: Record<string, string> = {}): string {
  return `%%{init: ${JSON.stringify({ theme: 'base', themeVariables: { ...THEME, ...colours }, ...config })}}%%`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Nodes that no edge joins stand across the direction of flow, so `LR` stacks them and `TB` makes a row. */
export function subgraph(
  key: string,
  label: string,
  direction: 'LR' | 'TB',
  style: string,
  inside: string[],
): string[] {
  return [
    `subgraph ${key}[${label}]`,
    ...indented([`direction ${direction}`, ...inside]),
    'end',
    `style ${key} ${style}`,
  ];
}

export function styleOf(family: Family): string {
  const { fill, stroke } = CLASS_COLOURS[family];
  return `fill:${fill},stroke:${stroke},color:${INK}`;
}

export const STYLES = {
  ground: 'fill:#fafbfc,stroke:#d0d5dd,color:#475467',
  card: `fill:#ffffff,stroke:#c5cad3,color:${INK}`,
  error: `fill:#fff5f4,stroke:${ALARM},color:${INK}`,
  warning: `fill:#fffaeb,stroke:#dc8a03,color:${INK}`,
  remark: 'fill:none,stroke:none,color:#475467',
};

/** Lets a node take one of these styles by name, as in `:::card`. */
export function styleDefinitions(...names: (keyof typeof STYLES)[]): string[] {
  return names.map((name) => `classDef ${name} ${STYLES[name]}`);
}

/** Words with no box around them. */
export function remarkNode(key: string, text: string): string {
  return `${key}[${quoted(text)}]:::remark`;
}
