import { type ReactNode, useState } from 'react';
import { newProject } from '../../core/project/new-project';
import { DEFAULT_GAME, type Game } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { Feature } from '../app/features';
import { NetworkFields } from '../app/game-settings';
import type { Command } from '../commands/command';
import { EXAMPLES } from '../examples/examples';
import { startProject } from '../files/open-project';
import { openDialog } from '../store/dialogs';
import { currentT, useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';

function NewProjectDialog({ close }: { close(project?: Project): void }): ReactNode {
  const t = useT();
  const [name, setName] = useState('');
  const [game, setGame] = useState<Game>(DEFAULT_GAME);
  return (
    <Dialog
      title={t('welcome.new.title')}
      onSubmit={() => close(newProject(name.trim() || t('welcome.new.name'), game))}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary">
            {t('welcome.new.create')}
          </Button>
        </>
      }
    >
      <Field label={t('game.name')}>
        <Input value={name} placeholder={t('welcome.new.name')} onChange={({ target }) => setName(target.value)} />
      </Field>
      <NetworkFields game={game} onChange={setGame} />
    </Dialog>
  );
}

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
