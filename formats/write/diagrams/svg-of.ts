import type { Mermaid } from 'mermaid/slim';

let loading: Promise<Mermaid> | undefined;

/** Mermaid with only the five kinds of diagram that Septet draws, each loaded when it is first needed. */
function loadMermaid(): Promise<Mermaid> {
  loading ??= import('mermaid/slim').then(async ({ createMermaid }) => {
    const mermaid = createMermaid();
    await mermaid.registerPlugins([
      { id: 'flowchart', loader: async () => (await import('@mermaid-js/diagram-flowchart')).default },
      { id: 'class', loader: async () => (await import('@mermaid-js/diagram-class')).default },
      { id: 'state', loader: async () => (await import('@mermaid-js/diagram-state')).default },
      { id: 'sequence', loader: async () => (await import('@mermaid-js/diagram-sequence')).default },
      { id: 'mindmap', loader: async () => (await import('@mermaid-js/diagram-mindmap')).default },
    ]);
    return mermaid;
  });
  return loading;
}

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const MARGIN = 16;
/**
 * Boxes are sized for Arial, whose digits are 0.556 em wide. On a machine without it, this scales the substitute font to
 * the same width, so that labels stay inside their boxes.
 */
const FONT_FIT = 'style="font-size-adjust:ch-width 0.556"';

/**
 * Renders Mermaid source on a white background. The SVG is the same on every machine, and needs no script, style sheet
 * or other file.
 */
export async function pictureOf(source: string): Promise<Picture> {
  const { prepare, renderSync } = await loadMermaid();
  // Slide and image editors do not support CSS variables, and text measured on a canvas would differ between machines.
  const options = { config: { deterministic: true, output: { cssVariables: false, dataAst: false } } };
  await prepare(source, options);
  const { svg } = renderSync(source, options);

  const [root = '', viewBox = ''] = /^<svg[^>]*? viewBox="([^"]+)"[^>]*>/.exec(svg) ?? [];
  const [left = 0, top = 0, across = 0, down = 0] = viewBox.split(' ').map(Number);
  const [x, y, width, height] = [left - MARGIN, top - MARGIN, across + 2 * MARGIN, down + 2 * MARGIN];
  const size = `width="${width}" height="${height}"`;
  const sized = root
    .replace(/ (width|height|style)="[^"]*"/g, '')
    .replace(/viewBox="[^"]+"/, `viewBox="${x} ${y} ${width} ${height}" ${size} ${FONT_FIT}`);
  return { svg: `${sized}<rect x="${x}" y="${y}" ${size} fill="#ffffff"/>${svg.slice(root.length)}\n`, width, height };
}

export async function svgOf(source: string): Promise<string> {
  return (await pictureOf(source)).svg;
}
