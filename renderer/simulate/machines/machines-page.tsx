import { clsx } from 'clsx';
import { CircleX, Laptop, Server } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { sortedBy } from '../../../core/collections';
import { isOnlyParent } from '../../../core/project/maps';
import type { Assessment } from '../../../core/rules/finding';
import { cardPresence, classPresence, countOn, isMissedOn, machinesOf } from '../../../core/simulate/machines';
import { isBody } from '../../../core/unreal/facts';
import { instanceCount, remoteClients } from '../../../core/unreal/instances';
import { figure } from '../../../messages/plural';
import { type Game, NET_MODES, type NetMode } from '../../../schemas/game';
import { useChosenMap } from '../../store/map';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Segmented } from '../../ui/segmented';
import { useChosenGame } from '../chosen-situation';
import { ClassRows, type SimulatedClass, useCardsByClass } from '../class-rows';
import { NumberField } from '../number-field';
import { PageFrame } from '../page-frame';
import { setSimulation, useSimulation } from '../simulation';
import styles from './machines.module.css';

/** The smallest player count that puts a player on each of the three machines. */
const MIN_ONLINE_PLAYERS = 3;

function withNetMode(projectGame: Game, net: NetMode): Game {
  if (net === projectGame.net) return projectGame;
  return { ...projectGame, net, players: net === 'standalone' ? 1 : Math.max(projectGame.players, MIN_ONLINE_PLAYERS) };
}

export function MachinesPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const projectGame = useChosenGame();
  const map = useChosenMap()?.id;
  const game = useSimulation(({ trial }) => (trial?.map === map ? trial?.game : undefined)) ?? projectGame;
  const machines = machinesOf(game);
  const classCards = useCardsByClass();
  const groups = useMemo(
    () =>
      classCards.map((each) => {
        const isMissed = ({ needs }: Assessment): boolean =>
          machinesOf(game).some((machine) => isMissedOn(needs, each.facts, machine, game));
        return { ...each, cards: sortedBy(each.cards, (card) => (isMissed(card) ? 0 : 1)) };
      }),
    [classCards, game],
  );

  const heading = machines.map((machine) => {
    const Icon = machine === 'server' && game.net === 'dedicated' ? Server : Laptop;
    const others = machine === 'other' ? remoteClients(game) - 1 : 1;
    return (
      <strong key={machine} className={styles.machine}>
        <Icon aria-hidden />
        {t(machine === 'server' ? `simulate.machine.${game.net}` : `simulate.machine.${machine}`)}
        {others > 1 && <small>{t('simulate.machines.times', { count: others })}</small>}
      </strong>
    );
  });
  const classCells = ({ holder, facts }: SimulatedClass): ReactNode => (
    <>
      {machines.map((machine) => {
        const presence = classPresence(facts, machine, game);
        const isProxy = isBody(facts) && !facts.specialty && presence === 'copy';
        const proxy = isProxy && (machine === 'owner' && facts.clientOwned ? 'autonomous' : 'simulated');
        return (
          <span key={machine} className={clsx(styles.object, styles[presence])}>
            {t(proxy ? `simulate.machines.${proxy}` : `simulate.presence.${presence}`)}
            {presence !== 'absent' && !isOnlyParent(project, holder) && <small>×{countOn(facts, machine, game)}</small>}
          </span>
        );
      })}
      <span className={styles.total}>
        {isOnlyParent(project, holder) ? t('simulate.machines.parent') : figure(instanceCount(facts, game))}
      </span>
    </>
  );
  const cardCells = ({ needs }: Assessment, { facts }: SimulatedClass): ReactNode =>
    machines.map((machine) => {
      const presence = cardPresence(needs, facts, machine, game);
      const isMissed = isMissedOn(needs, facts, machine, game);
      return (
        <span key={machine} className={clsx(styles.value, isMissed ? styles.missed : styles[presence])}>
          {isMissed ? <CircleX aria-hidden /> : <i />}
          {t(isMissed ? 'simulate.machines.missed' : `simulate.presence.${presence}`)}
        </span>
      );
    });

  const controls = (
    <>
      <Segmented
        label={t('game.net')}
        value={game.net}
        options={NET_MODES.map((value) => ({ value, label: t(`net.${value}`) }))}
        onChange={(net) => setSimulation({ trial: { map, game: withNetMode(projectGame, net) } })}
      />
      {game.net !== 'standalone' && (
        <NumberField
          showsLabel
          label={t('game.player-count')}
          min={1}
          value={game.players}
          onChange={(players = projectGame.players) =>
            setSimulation({ trial: { map, game: { ...game, players: Math.round(players) } } })
          }
        />
      )}
    </>
  );
  const isWhatIf = game.net !== projectGame.net || game.players !== projectGame.players;
  return (
    <PageFrame
      page="machines"
      title={t('simulate.page.machines')}
      controls={controls}
      remark={isWhatIf && t('simulate.machines.what-if')}
      footnote={t('simulate.machines.legend')}
    >
      <ClassRows
        groups={groups}
        columns={`repeat(${machines.length}, minmax(0, 1fr)) 52px`}
        heading={
          <>
            <span />
            {heading}
            <span className={styles.total}>{t('simulate.machines.total')}</span>
          </>
        }
        classCells={classCells}
        cardCells={cardCells}
      />
    </PageFrame>
  );
}
