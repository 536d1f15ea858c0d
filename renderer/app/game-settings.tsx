import { ChevronDown, Plus } from 'lucide-react';
import { Popover as RadixPopover } from 'radix-ui';
import type { ReactNode } from 'react';
import { renameDefaultClasses } from '../../core/edits/class-edits';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import { type Game, NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { runCommand } from '../commands/run-command';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Field, TextField } from '../ui/fields';
import { Popover } from '../ui/menu';
import { Hint, Row } from '../ui/section';
import { Segmented } from '../ui/segmented';

/** Code and signatures may depend on class names, so the classes are renamed only if the user agrees. */
function renameProject(name: string): void {
  const former = currentProject().name;
  edit({ type: 'change-settings', change: { name } });
  const renameEdits = (): Edit[] => renameDefaultClasses(currentProject(), former);
  const count = renameEdits().length;
  if (count === 0) return;
  const action = { label: message('game.rename-classes'), perform: () => edit(renameEdits()) };
  notify(message('game.old-class-names', { count, former }), { action });
}

export function GameSettings(): ReactNode {
  const t = useT();
  const name = useProject((project) => project.name);
  const game = useProject((project) => project.game);
  const hasArrows = useProject(({ travels }) => Boolean(travels?.length));
  const maps = useProject((project) => project.maps) ?? [];
  const ownNet = maps.filter(({ net }) => net && net !== game.net).map((map) => map.name);
  const summary = [t(`net.${game.net}`), ...(game.net === 'standalone' ? [] : [t('game.players', game)])];
  const change = (next: Game): boolean => edit({ type: 'change-settings', change: { game: next } });
  return (
    <Popover
      label={t('game.settings')}
      trigger={
        <Button title={t('game.settings')}>
          {summary.join(' · ')}
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <Field label={t('game.name')}>
        <TextField value={name} onCommit={(typed) => renameProject(typed.trim() || name)} />
      </Field>
      <NetworkFields game={game} onChange={change} />
      {ownNet.length > 0 && <Hint>{t('maps.own-net', { names: ownNet })}</Hint>}
      {hasArrows ? (
        <Hint>{t('maps.travel.by-arrows')}</Hint>
      ) : (
        <>
          {' '}
          <Segmented
            label={t('game.travel')}
            value={game.travel}
            options={TRAVEL_MODES.map((value) => ({ value, label: t(`travel.${value}`) }))}
            onChange={(travel) => change({ ...game, travel })}
          />
          <Hint>{t(`game.travel.${game.travel}`)}</Hint>
          {game.travel === 'seamless' && <Hint>{t('travel.seamless.conditions')}</Hint>}
        </>
      )}
      <Row>
        <RadixPopover.Close asChild>
          <Button icon={Plus} onClick={() => runCommand('map.add')}>
            {t('maps.add')}
          </Button>
        </RadixPopover.Close>
        {hasArrows && (
          <RadixPopover.Close asChild>
            <Button onClick={() => runCommand('view.maps')}>{t('maps.travel.open')}</Button>
          </RadixPopover.Close>
        )}
      </Row>
    </Popover>
  );
}

const MAX_PLAYERS = 10_000;

export function NetworkFields({ game, onChange }: { game: Game; onChange(game: Game): void }): ReactNode {
  const t = useT();
  const commitPlayers = (typed: string): void => {
    const players = Math.round(Number(typed));
    if (players >= 1) onChange({ ...game, players: Math.min(players, MAX_PLAYERS) });
  };
  return (
    <>
      <Segmented
        label={t('game.net')}
        value={game.net}
        options={NET_MODES.map((value) => ({ value, label: t(`net.${value}`) }))}
        onChange={(net) => onChange({ ...game, net })}
      />
      <Hint>{t(`game.net.${game.net}`)}</Hint>
      {game.net !== 'standalone' && (
        <Field label={t('game.player-count')}>
          <TextField type="number" min={1} max={MAX_PLAYERS} value={String(game.players)} onCommit={commitPlayers} />
        </Field>
      )}
    </>
  );
}
