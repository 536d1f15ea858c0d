import { groupBy } from '../../core/collections';
import { factsOf } from '../../core/project/class-facts';
import { classesOn } from '../../core/project/maps';
import type { ExistsOn } from '../../core/unreal/facts';
import { type Lane, laneOf } from '../../core/unreal/facts';
import type { GameMap } from '../../schemas/maps';

import type { LayoutBox, Project } from '../../schemas/project';

const COLUMNS = ['server', 'all', 'serverAndOwner', 'local'] as const;
export type BoardColumn = (typeof COLUMNS)[number];

const COLUMN_OF: Readonly<Record<ExistsOn, BoardColumn>> = {
  server: 'server',
  all: 'all',
  inRange: 'all',
  serverAndOwner: 'serverAndOwner',
  local: 'local',
  eachMachine: 'local',
};

/** Sizes are in board units, chosen so that the nine starting classes fill the board in a 16:9 window. */
const TRACK_WIDTH = 176;
const GAP = 10;
const LANE_LABEL = 26;
const COLUMN_LABEL = 26;
/** The space above a lane's boxes, where arrows run. */
const GUTTER = 30;
const MIN_ROW_HEIGHT = 130;
const MAX_ROWS = 3;
const MIN_LANE_HEIGHT: Readonly<Record<Lane, number>> = { level: 350, body: 234, lasting: 234 };

/** Columns say where a class exists, and lanes how long it lives. */
export interface Layout {
  readonly columns: ReadonlyMap<BoardColumn, LayoutBox>;
  readonly lanes: ReadonlyMap<Lane, LayoutBox>;
  readonly boxes: ReadonlyMap<string, LayoutBox>;
}

interface GridPosition {
  readonly id: string;
  readonly column: BoardColumn;
  readonly lane: Lane;
}

/**
 * A class that the user moved stays where it was put. It keeps its grid position too, so its neighbours do not shift.
 */
export function layoutOf(project: Pick<Project, 'classes' | 'maps' | 'layout'>, map?: GameMap): Layout {
  const positions = classesOn(project, map).map((each): GridPosition => {
    const facts = factsOf(project, each);
    return { id: each.id, column: COLUMN_OF[facts.existsOn], lane: laneOf(facts) };
  });
  const cells = [...groupBy(positions, ({ column, lane }) => `${column} ${lane}`).values()];
  const tracksOf = (column: BoardColumn): number =>
    Math.max(
      column === 'all' ? 2 : 1,
      ...cells.filter((cell) => cell[0]?.column === column).map((cell) => Math.ceil(cell.length / MAX_ROWS)),
    );
  const rowsOf = (cell: readonly GridPosition[]): number => Math.ceil(cell.length / tracksOf(cell[0]?.column ?? 'all'));
  const heightOf = (lane: Lane): number =>
    Math.max(
      MIN_LANE_HEIGHT[lane],
      ...cells.filter((cell) => cell[0]?.lane === lane).map((cell) => rowsOf(cell) * MIN_ROW_HEIGHT),
    );

  const columns = columnsOf(tracksOf);
  const lanes = lanesOf(positions, columns, heightOf);
  const pinned = new Map(
    Object.entries(project.layout).filter(([id]) => positions.some((position) => position.id === id)),
  );
  const boxes = new Map(pinned);
  for (const cell of cells) {
    for (const [index, { id, column, lane }] of cell.entries()) {
      const [across, down] = [columns.get(column), lanes.get(lane)];
      if (pinned.has(id) || !across || !down) continue;
      const area = { x: across.x, width: across.width, y: down.y + GUTTER, height: down.height - GUTTER - GAP };
      boxes.set(id, moveBelowObstacles([...boxes.values()], tile(area, tracksOf(column), cell.length, index)));
    }
  }
  return { columns, lanes, boxes };
}

function columnsOf(tracksOf: (column: BoardColumn) => number): Map<BoardColumn, LayoutBox> {
  let x = LANE_LABEL;
  return new Map(
    COLUMNS.map((column) => {
      const box = { x, y: 0, width: tracksOf(column) * (TRACK_WIDTH + GAP) - GAP, height: COLUMN_LABEL };
      x += box.width + GAP;
      return [column, box];
    }),
  );
}

/** The two lower lanes sit side by side when their classes allow it, which keeps the cards large enough to read. */
function lanesOf(
  positions: readonly GridPosition[],
  columns: Map<BoardColumn, LayoutBox>,
  heightOf: (lane: Lane) => number,
): Map<Lane, LayoutBox> {
  const local = columns.get('local') ?? { x: 0, width: 0 };
  const width = local.x + local.width + GAP;
  const under = (above: LayoutBox, inner: number): LayoutBox => ({
    x: 0,
    y: above.y + above.height + GAP / 2,
    width,
    height: GUTTER + inner + GAP,
  });
  const level = { x: 0, y: COLUMN_LABEL, width, height: GUTTER + heightOf('level') + GAP };
  const isStacked =
    positions.some(({ lane, column }) => lane !== 'level' && (lane === 'lasting') !== (column === 'local')) ||
    positions.some(({ lane, column }) => lane === 'body' && column === 'serverAndOwner');
  const body = under(level, isStacked ? heightOf('body') : Math.max(heightOf('body'), heightOf('lasting')));
  const seam = local.x - LANE_LABEL;
  return new Map([
    ['level', level],
    ['body', isStacked ? body : { ...body, width: seam - GAP / 2 }],
    ['lasting', isStacked ? under(body, heightOf('lasting')) : { ...body, x: seam, width: width - seam }],
  ]);
}

/** Divides an area into rows of `count` tiles in all and returns one. Tiles in a short last row are wider. */
function tile(area: LayoutBox, tracks: number, count: number, index: number): LayoutBox {
  const row = Math.floor(index / tracks);
  const across = (area.width + GAP) / Math.min(tracks, count - row * tracks);
  const down = (area.height + GAP) / Math.ceil(count / tracks);
  return {
    x: Math.round(area.x + (index % tracks) * across),
    y: Math.round(area.y + row * down),
    width: Math.round(across - GAP),
    height: Math.round(down - GAP),
  };
}

export function overlaps(a: LayoutBox, b: LayoutBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Moves the box down until it overlaps no other box. */
function moveBelowObstacles(taken: readonly LayoutBox[], box: LayoutBox): LayoutBox {
  const obstacle = taken.find((other) => overlaps(box, other));
  return obstacle ? moveBelowObstacles(taken, { ...box, y: obstacle.y + obstacle.height + GAP }) : box;
}

export function boundsOf({ columns, lanes, boxes }: Layout): LayoutBox {
  const all = [...columns.values(), ...lanes.values(), ...boxes.values()];
  const x = Math.min(...all.map((box) => box.x));
  const y = Math.min(...all.map((box) => box.y));
  const right = Math.max(...all.map((box) => box.x + box.width));
  const bottom = Math.max(...all.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
