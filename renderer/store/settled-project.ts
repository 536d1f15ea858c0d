import { create } from 'zustand';
import type { Project } from '../../schemas/project';
import { currentProject, useProjectStore } from './project';

const PAUSE_MS = 200;

/** The project, debounced, for views that read all of it and must not slow down typing. */
export const useSettledProject = create<Project>(currentProject);

const settle = (): void => useSettledProject.setState(currentProject(), true);
let pause = 0;

useProjectStore.subscribe(({ opening }, before) => {
  clearTimeout(pause);
  if (opening === before.opening) pause = window.setTimeout(settle, PAUSE_MS);
  else settle();
});
