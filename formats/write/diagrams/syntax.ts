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

/** Each version of Mermaid ignores the options that it does not know. */
export function settings(config: object, colours: Record<string, string> = {}): string {
  return `%%{init: ${JSON.stringify({ theme: 'base', themeVariables: { ...THEME, ...colours }, ...config })}}%%`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function styleOf(family: Family): string {
  const { fill, stroke } = CLASS_COLOURS[family];
  return `fill:${fill},stroke:${stroke},color:${INK}`;
}

export const GROUND = 'fill:#fafbfc,stroke:#d0d5dd,color:#475467';

/** A note about the diagram. It has its own background, since a wiki's may be dark. */
export function remarkNode(key: string, text: string): string[] {
  return [`${key}[${quoted(text)}]`, `style ${key} ${GROUND}`];
}
