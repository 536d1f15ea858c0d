import { type ReactNode, useState } from 'react';
import { newProject } from '../../core/project/new-project';
import { DEFAULT_GAME, type Game } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import { NetworkFields } from '../app/game-settings';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';

export function NewProjectDialog({ close }: { close(project?: Project): void }): ReactNode {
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
