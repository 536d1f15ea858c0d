import type { Mermaid } from 'mermaid/slim';

let loading: Promise<Mermaid> | undefined;

/** Mermaid with only the five kinds of diagram that Septet draws, each loaded when it is first needed. */
export function loadMermaid(): Promise<Mermaid> {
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
