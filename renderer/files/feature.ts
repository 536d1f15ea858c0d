import type { Feature } from '../app/features';
import type { Command } from '../commands/command';
import { host } from '../host/host';
import { hasProject } from '../store/project';
import { DiskBanner, RecoveryBanner } from './banners';
import { connectHost } from './connect-host';
import { DropTarget } from './drop-target';
import { openProject, startProject } from './open-project';
import { showRecent } from './recent-projects';
import { saveProject, saveProjectAs } from './save-project';

const commonCommands: Command[] = [
  {
    id: 'file.open',
    label: 'files.open',
    keys: ['Mod+O'],
    menu: ['file', 13],
    perform: async () => openProject(await host.projects.pick()),
  },
  { id: 'file.save', label: 'files.save', keys: ['Mod+S'], menu: ['file', 20], when: hasProject, perform: saveProject },
  {
    id: 'file.save-as',
    label: 'files.save-as',
    keys: ['Mod+Shift+S'],
    menu: ['file', 21],
    when: hasProject,
    perform: saveProjectAs,
  },
  {
    id: 'file.close',
    label: 'files.close',
    // A browser reserves this shortcut for closing its tab.
    keys: host.menus && ['Mod+W'],
    menu: ['file', 90],
    when: hasProject,
    perform: () => startProject(undefined),
  },
];

const recent: Command = { id: 'file.recent', label: 'files.open-recent', menu: ['file', 14], perform: showRecent };

const newWindow: Command = {
  id: 'file.new-window',
  label: 'files.new-window',
  keys: ['Mod+Shift+N'],
  menu: ['file', 12],
  perform: () => host.newWindow?.(),
};

export const feature: Feature = {
  commands: [...commonCommands, ...(host.recent ? [recent] : []), ...(host.newWindow ? [newWindow] : [])],
  banners: [
    { id: 'recovery', order: 10, Component: RecoveryBanner },
    { id: 'disk', order: 11, Component: DiskBanner },
    { id: 'drop', order: 12, Component: DropTarget },
  ],
  start: connectHost,
};
