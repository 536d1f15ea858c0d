import { expect, test } from 'vitest';
import { place } from '../../core/edits/place';
import { message, translators } from '../../messages/translator';
import { remove } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { notify, useNotices } from './notices';
import { edit, loadProject, notifyOfStep, redo, redoGesture, reloadProject, undo, useProjectStore } from './project';
import { selectCards, selectedCards } from './selection';

test('a list with one edit that does not fit changes neither the project nor its history, and a notice says why', () => {
  loadProject(projectWith([{}]));
  expect(edit(place(['R-1'], 'mode'))).toBe(true);
  undo();
  const before = useProjectStore.getState();

  expect(edit([place(['R-1'], 'hud'), place(['R-9'], 'hud')])).toBe(false);
  expect(useProjectStore.getState()).toBe(before);
  expect(
    useNotices.getState().map(({ tone, message }) => [tone, translators.en(message), translators.zh(message)]),
  ).toEqual([['error', 'Nothing was changed: the project has no card “R-9”.', '未做任何更改：项目中没有卡片“R-9”。']]);
});

test('a notice’s button does not outlive its project', () => {
  const action = { label: message('files.save-as'), perform() {} };
  notify(message('disk.read-only', { path: 'a' }), { tone: 'error', action });
  loadProject(projectWith([]));
  expect(useNotices.getState().filter(({ action }) => action)).toEqual([]);
});

test('a warning about one project is not shown over the next', () => {
  notify(message('files.gone.card', { id: 'R-1' }), { tone: 'warning' });
  loadProject(projectWith([]));
  expect(useNotices.getState().filter(({ tone }) => tone === 'warning')).toEqual([]);
});

test('undo and redo select what was selected, and a reload keeps the selected cards that remain', () => {
  loadProject(projectWith([{}, {}, {}]));
  selectCards(['R-1', 'R-3']);
  edit(remove('R-1', 'R-3'));
  expect(selectedCards()).toEqual([]);
  selectCards(['R-2']);
  undo();
  expect(selectedCards()).toEqual(['R-1', 'R-3']);
  redo();
  expect(selectedCards()).toEqual(['R-2']);
  undo();
  reloadProject(projectWith([{}]));
  expect(selectedCards()).toEqual(['R-1']);
});

test('the notice of a step outlasts later steps, and is withdrawn when its own is undone', () => {
  loadProject(projectWith([{}, {}]));
  const text = message('cards.placed', { count: 1 });
  const isShown = () => useNotices.getState().some((notice) => notice.message === text);
  edit(place(['R-1'], 'mode'));
  notifyOfStep(text);
  edit(place(['R-2'], 'mode'));
  undo();
  expect(isShown()).toBe(true);
  undo();
  expect(isShown()).toBe(false);
});

test('a gesture that is done again is one step, and is refused like any edit if it no longer fits', () => {
  loadProject(projectWith([{}]));
  const gesture = {};
  for (const classId of ['mode', 'hud']) expect(redoGesture(place(['R-1'], classId), gesture)).toBe(true);
  const before = useProjectStore.getState();
  expect([before.past.length, before.project.requirements.get('R-1')?.placedIn]).toEqual([1, 'hud']);

  expect(redoGesture(place(['R-9'], 'hud'), gesture)).toBe(false);
  expect(useProjectStore.getState()).toBe(before);
  expect(useNotices.getState().at(-1)?.tone).toBe('error');
});
