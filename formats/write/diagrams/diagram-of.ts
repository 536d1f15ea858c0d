import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { classes } from './classes';
import { DiagramContext, type DiagramLimits, type DiagramSubject } from './diagram-context';
import { flow } from './flow';
import { links } from './links';
import { maps } from './maps';
import { match } from './match';
import { mindmap } from './mindmap';
import { network } from './network';
import { placement } from './placement';
import { login, travel } from './sequences';
import { tree } from './tree';

export const DIAGRAMS = [
  'placement',
  'classes',
  'maps',
  'mindmap',
  'tree',
  'match',
  'login',
  'travel',
  'network',
  'links',
  'flow',
] as const;
export type Diagram = (typeof DIAGRAMS)[number];

/** A flow is of one feature, and the others are of the whole project. */
export const PROJECT_DIAGRAMS = DIAGRAMS.filter((diagram) => diagram !== 'flow');

export const showsFeature = (diagram: Diagram): boolean => diagram === 'flow' || diagram === 'links';

/** `cards` is the most cards that the diagram can show and stay readable. For `links` and `flow` it counts links. */
const DIAGRAM_KINDS: Readonly<Record<Diagram, { draw(context: DiagramContext): string[]; cards: number }>> = {
  placement: { draw: placement, cards: 220 },
  classes: { draw: classes, cards: 90 },
  maps: { draw: maps, cards: 16 },
  mindmap: { draw: mindmap, cards: 34 },
  tree: { draw: tree, cards: 90 },
  match: { draw: match, cards: 40 },
  login: { draw: login, cards: 12 },
  travel: { draw: travel, cards: 12 },
  network: { draw: network, cards: 45 },
  links: { draw: links, cards: 30 },
  flow: { draw: flow, cards: 60 },
};

/**
 * Wikis reject a longer source. They also reject 500 edges, which the limits on cards and classes keep out of reach.
 */
export const MAX_SOURCE_LENGTH = 50_000;

export interface DiagramOptions extends DiagramSubject {
  /** Fewer and shorter cards, for a slide. */
  readonly brief?: boolean;
}

export interface Drawing {
  readonly source: string;
  /** Something was left out, and the diagram says how much. */
  readonly summarised: boolean;
}

/** Writes a diagram as Mermaid source, showing as much of the project as stays readable and fits a wiki's limits. */
export function drawingOf(
  project: Project,
  diagram: Diagram,
  t: Translator,
  { brief, ...subject }: DiagramOptions = {},
): Drawing {
  const { draw, cards } = DIAGRAM_KINDS[diagram];
  let limits: DiagramLimits = brief
    ? { cards: Math.ceil(cards / 4), classes: 16, columns: 48 }
    : { cards, classes: 48, columns: 240 };
  for (;;) {
    const context = new DiagramContext(project, t, limits, subject);
    const lines = draw(context);
    if (context.summarised) lines.push(`%% ${t('diagrams.summarised')}`);
    const source = `${lines.join('\n')}\n`;
    if (source.length <= MAX_SOURCE_LENGTH) return { source, summarised: context.summarised };
    limits = halved(limits);
  }
}

function halved({ cards, classes, columns }: DiagramLimits): DiagramLimits {
  return {
    cards: Math.floor(cards / 2),
    classes: Math.max(12, classes / 2),
    columns: Math.max(8, Math.floor(columns / 2)),
  };
}

export function diagramOf(project: Project, diagram: Diagram, t: Translator, options?: DiagramOptions): string {
  return drawingOf(project, diagram, t, options).source;
}
