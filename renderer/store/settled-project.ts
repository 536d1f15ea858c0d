import { create } from 'zustand';
import type { Project } from '../../schemas/project';
import { currentProject, useProjectStore } from './project';

const PAUSE_MS = 200;

/** The project as of the last pause in the edits, for what walks all of it and should not hold up each key. */
export const useSettledProject = create<Project>(currentProject);

const settle = (): void => useSettledProject.setState(currentProject(), true);
let pause = 0;

useProjectStore.subscribe(({ opening }, before) => {
  clearTimeout(pause);
  if (opening === before.opening) pause = window.setTimeout(settle, PAUSE_MS);
  else settle();
});
