import type { Project } from '../../schemas/project';
import type { Feature } from '../app/feature-interface';
import type { Command } from '../commands/command';
import { EXAMPLES } from '../examples/examples';
import { startProject } from '../files/start-project';
import { openDialog } from '../store/dialogs';
import { currentT } from '../store/preferences';
import { NewProjectDialog } from './new-project-dialog';

async function askForNewProject(): Promise<void> {
  const project = await openDialog<Project>((close) => <NewProjectDialog close={close} />);
  if (project) await startProject(project);
}

const examples = EXAMPLES.map(
  ({ id, title, load }, index): Command => ({
    id: `example.${id}`,
    label: (t) => t('welcome.example', { title: t(title) }),
    menu: ['help', 20 + index],
    perform: async () => startProject(await load(currentT().language)),
  }),
);

export const feature: Feature = {
  commands: [
    { id: 'file.new', label: 'welcome.new', keys: ['Mod+N'], menu: ['file', 10], perform: askForNewProject },
    ...examples,
  ],
};
