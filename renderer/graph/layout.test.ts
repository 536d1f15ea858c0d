import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { featuresOf } from '../../core/flow/features';
import { flowOf } from '../../core/flow/flow';
import { LANE_OF } from '../../core/flow/hops';
import { readProject } from '../../formats/project/read-project';
import { type GraphLayout, layOut } from './layout';
import { isLabelled, routesOf } from './routes';

const { project } = readProject(readFileSync('examples/last-lantern.septet.json'), 'example');
const flows = featuresOf(project).map((feature) => flowOf(project, feature));

function expectSound({ nodes, lanes }: GraphLayout) {
  for (const node of nodes) {
    const lane = lanes.find((each) => each.lane === LANE_OF[node.stage]);
    expect(lane && node.x >= lane.x && node.x + node.width <= lane.x + lane.width && node.y >= 0).toBe(true);
    const overlapping = nodes.filter(
      ({ x, y, height }) => x === node.x && y < node.y + node.height && node.y < y + height,
    );
    expect(overlapping).toEqual([node]);
  }
}

test('every node is in its lane, and no node or label covers another', () => {
  for (const { pins, wires } of flows) {
    const layout = layOut(pins, wires);
    expectSound(layout);
    const routes = routesOf(layout.nodes, wires);
    const labels = wires.filter(isLabelled).flatMap(({ key }) => routes.get(key)?.label ?? []);
    for (const label of labels)
      expect(labels.filter(({ x, y }) => Math.abs(x - label.x) < 90 && Math.abs(y - label.y) < 20)).toEqual([label]);
  }
});

test('a new wire or node moves no other node up or down', () => {
  for (const { pins, wires } of flows) {
    const [last] = layOut(pins, wires).nodes.slice(-1);
    const before = layOut(
      pins.filter((pin) => !last?.pins.includes(pin)),
      wires.filter(({ target }) => target.stage === 'request'),
    );
    const after = layOut(pins, wires, before);
    expectSound(after);
    for (const [key, top] of before.tops) expect(after.tops.get(key)).toBe(top);
  }
});

test('a moved node is where it was put, but never in another machine’s lane', () => {
  for (const { pins, wires } of flows) {
    const { nodes, lanes } = layOut(pins, wires, undefined, () => ({ x: 9000, y: 77 }));
    const edges = new Map(lanes.map(({ lane, x, width }) => [lane, x + width]));
    for (const { stage, x, y, width } of nodes) expect([x + width, y]).toEqual([edges.get(LANE_OF[stage]), 77]);
  }
});

test('when a graph is opened again, no node is put under one that was moved', () => {
  for (const { pins, wires } of flows) {
    const [moved, other] = layOut(pins, wires).nodes.filter(({ stage }) => stage === 'logic');
    if (!moved || !other) continue;
    expectSound(layOut(pins, wires, undefined, ({ key }) => (key === moved.key ? { x: 0, y: other.y } : undefined)));
  }
});
