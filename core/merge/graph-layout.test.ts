import { expect, test } from 'vitest';
import { fileOf } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { compareProjects } from '../compare/compare-projects';
import { applyEdits } from '../edits/apply-edits';
import { storeMovedNodes } from '../project/graph-layout';
import { repairProject } from '../project/repair-project';
import { mergeProjects } from './merge-projects';
import { editsBetween } from './settle-conflicts';

const slot = 'logic tag:shop';
const moved = (heights: Record<string, number>) =>
  applyEdits(projectWith([]), [
    storeMovedNodes(Object.entries(heights).map(([classId, y]) => ({ classId, slot, point: { x: 0, y } }))),
  ]);

test('a merge keeps the nodes that each side moved, and never conflicts over one', () => {
  const [base, ours, theirs] = [moved({ mode: 1, pawn: 1 }), moved({ mode: 2, pawn: 1 }), moved({ mode: 3, hud: 4 })];
  const { project, conflicts } = mergeProjects({ base, ours, theirs });
  expect([project.graphLayout, conflicts]).toEqual([moved({ mode: 2, hud: 4 }).graphLayout, []]);
  expect(applyEdits(ours, editsBetween(ours, project))).toEqual(project);
  expect(compareProjects(base, project).changes).toEqual([]);
});

test('the nodes of a class go with it, whether it is removed in Septet or by hand', () => {
  const removed = applyEdits(moved({ hud: 1 }), [{ type: 'remove-class', id: 'hud' }]);
  expect(removed).not.toHaveProperty('graphLayout');
  expect(repairProject(fileOf(moved({ gone: 1, hud: 2 }))).project).toEqual(moved({ hud: 2 }));
});
