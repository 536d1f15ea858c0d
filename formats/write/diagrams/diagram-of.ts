import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { classes } from './classes';
import { links } from './links';
import { login } from './login';
import { match } from './match';
import { mindmap } from './mindmap';
import { network } from './network';
import { placement } from './placement';
import { type Room, Sheet } from './sheet';
import { travel } from './travel';
import { tree } from './tree';

export const DIAGRAMS = [
  'placement',
  'classes',
  'mindmap',
  'tree',
  'match',
  'login',
  'travel',
  'network',
  'links',
] as const;
export type Diagram = (typeof DIAGRAMS)[number];

/** `cards` is how many a person can still read in that diagram. For `links` it counts links. */
const DRAWERS: Readonly<Record<Diagram, { draw(sheet: Sheet): string[]; cards: number }>> = {
  placement: { draw: placement, cards: 120 },
  classes: { draw: classes, cards: 90 },
  mindmap: { draw: mindmap, cards: 70 },
  tree: { draw: tree, cards: 90 },
  match: { draw: match, cards: 40 },
  login: { draw: login, cards: 12 },
  travel: { draw: travel, cards: 20 },
  network: { draw: network, cards: 45 },
  links: { draw: links, cards: 50 },
};

/** Wikis refuse a longer source. They also refuse 500 edges, which the room for cards and classes cannot reach. */
export const MAX_SOURCE_LENGTH = 50_000;

export interface DiagramOptions {
  /** Draw only this class's cards. */
  readonly classId?: string;
  /** Fewer and shorter cards, for a slide. */
  readonly brief?: boolean;
}

export interface Drawing {
  readonly source: string;
  /** Something was left out, and the diagram says how much. */
  readonly summarised: boolean;
}

/** A diagram as Mermaid source, with as much of the project in it as can be read and as a wiki accepts. */
export function drawingOf(
  project: Project,
  diagram: Diagram,
  t: Translator,
  { classId, brief }: DiagramOptions = {},
): Drawing {
  const { draw, cards } = DRAWERS[diagram];
  let room: Room = brief
    ? { cards: Math.ceil(cards / 4), classes: 16, columns: 48 }
    : { cards, classes: 48, columns: 240 };
  for (;;) {
    const sheet = new Sheet(project, t, room, classId);
    const lines = draw(sheet);
    if (sheet.summarised) lines.push(`%% ${t('diagrams.summarised')}`);
    const source = `${lines.join('\n')}\n`;
    if (source.length <= MAX_SOURCE_LENGTH) return { source, summarised: sheet.summarised };
    room = halved(room);
  }
}

function halved({ cards, classes, columns }: Room): Room {
  return {
    cards: Math.floor(cards / 2),
    classes: Math.max(12, classes / 2),
    columns: Math.max(8, Math.floor(columns / 2)),
  };
}

export function diagramOf(project: Project, diagram: Diagram, t: Translator, options?: DiagramOptions): string {
  return drawingOf(project, diagram, t, options).source;
}
