import { groupBy } from '../../../core/collections';
import type { Assessment } from '../../../core/rules/finding';
import { cardPresence, classPresence, countOn, type Machine, machinesOf } from '../../../core/simulate/machines';
import { wrapped } from './columns';
import type { DiagramClass, DiagramContext } from './diagram-context';
import {
  type FlowchartNode,
  indented,
  initDirective,
  NEUTRAL_STYLE,
  noteNode,
  quoted,
  styleOf,
  subgraph,
  titled,
} from './mermaid-syntax';

const MAX_IN_A_ROW = 9;
/** The cards of one class that fit in a third of a slide. */
const MAX_CARDS = 5;
const LIST_COLUMNS = 66;
const COPY_STYLE = ',stroke-dasharray:5 3';

/** Draws each machine with the classes that exist on it, as originals or copies, and the cards that it has. */
export function network(context: DiagramContext): string[] {
  const { project, t } = context;
  const { game } = project;
  const machines = machinesOf(game);
  const boxes = context.boxes();
  context.summarised ||= context.isOverview;

  const classNodes = (machine: Machine, present: readonly DiagramClass[]): FlowchartNode[] => {
    const cardsOf = ({ cards, facts }: DiagramClass): Assessment[] =>
      cards.filter(({ needs }) => cardPresence(needs, facts, machine, game) !== 'absent');
    const truncate = context.share(present.map(cardsOf), present.length > MAX_IN_A_ROW ? 1 : MAX_CARDS);
    return present.map((box) => {
      const key = `${machine}_${box.key}`;
      const presence = classPresence(box.facts, machine, game);
      const status = `${t(`simulate.presence.${presence}`)} × ${countOn(box.facts, machine, game)}`;
      const lines = [
        `${key}(${titled(context.name(box.holder.name), status, ...context.labels(truncate(cardsOf(box)), 44))})`,
        `style ${key} ${styleOf(box.facts.family)}${presence === 'copy' ? COPY_STYLE : ''}`,
      ];
      return { key, lines };
    });
  };
  /** An overview has one list of a machine's originals, and one of its copies. */
  const listNodes = (machine: Machine, present: readonly DiagramClass[]): FlowchartNode[] =>
    [...groupBy(present, ({ facts }) => classPresence(facts, machine, game))].map(([presence, held]) => {
      const key = `${machine}_${presence}`;
      const names = wrapped(held.map(({ holder }) => context.name(holder.name)).join(' · '), LIST_COLUMNS);
      const lines = [
        `${key}(${titled(t(`simulate.presence.${presence}`), names)})`,
        `style ${key} ${styleOf('HUD')}${presence === 'copy' ? COPY_STYLE : ''}`,
      ];
      return { key, lines };
    });
  const machineFrame = (machine: Machine): readonly string[] => {
    const present = boxes.shown.filter(({ facts }) => classPresence(facts, machine, game) !== 'absent');
    const label = quoted(t(machine === 'server' ? `simulate.machine.${game.net}` : `simulate.machine.${machine}`));
    const nodes = (context.isOverview ? listNodes : classNodes)(machine, present);
    return subgraph({ key: machine, label, style: NEUTRAL_STYLE, flow: 'LR', wrapAfter: MAX_IN_A_ROW }, nodes).lines;
  };
  const traffic = {
    server: [],
    owner: [`owner <-->|${quoted(t('diagrams.network.both-ways'))}| server`],
    other: [`server -->|${quoted(t('diagrams.network.values'))}| other`],
  };

  return [
    'flowchart TB',
    initDirective({
      flowchart: { nodeSpacing: 10, rankSpacing: 28, padding: 8, wrappingWidth: context.isOverview ? 900 : 180 },
    }),
    ...indented([
      ...machines.flatMap(machineFrame),
      ...machines.flatMap((machine) => traffic[machine]),
      ...(boxes.more > 0 ? noteNode('others', t('diagrams.more-classes', { count: boxes.more })) : []),
    ]),
  ];
}
