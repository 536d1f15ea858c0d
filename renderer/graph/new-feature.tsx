import { type ReactNode, useState } from 'react';
import { cardsOfFeature, setTag } from '../../core/flow/features';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';
import { Hint } from '../ui/section';
import { chooseFeature, graphState } from './graph-store';
import { currentGraph } from './shown-graph';

/** Asks for a tag and shows its graph. If the graph of a selection is shown, its cards get the tag. */
export async function newFeature(): Promise<void> {
  const ids = (graphState().feature?.by === 'cards' && currentGraph()?.pins.map(({ id }) => id)) || [];
  const cards = () => cardsOfFeature(currentProject(), { by: 'cards', ids });
  const name = await openDialog<string>((close) => <NameDialog count={cards().length} close={close} />);
  if (name !== undefined && edit(setTag(cards(), name, true))) chooseFeature({ by: 'tag', name });
}

function NameDialog({ count, close }: { count: number; close(name: string): void }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
  // Lists of tags are typed with commas between them, so a tag cannot hold one.
  const name = typed.replace(/[\s,，、]+/g, ' ').trim();
  return (
    <Dialog
      title={t('graph.new-feature')}
      onSubmit={() => name && close(name)}
      actions={
        <Button look="primary" type="submit" disabled={name === ''}>
          {t('graph.new-feature.make')}
        </Button>
      }
    >
      <Field label={t('graph.new-feature.name')}>
        <Input
          autoFocus
          value={typed}
          placeholder={t('graph.new-feature.example')}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <Hint>{count > 0 ? t('graph.new-feature.tags', { count }) : t('graph.new-feature.hint')}</Hint>
    </Dialog>
  );
}
