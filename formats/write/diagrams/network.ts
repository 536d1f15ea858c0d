import type { Assessment } from '../../../core/rules/finding';
import { cardPresence, classPresence, countOn, type Machine, machinesOf } from '../../../core/simulate/machines';
import type { DiagramClass, DiagramContext } from './diagram-context';
import { indented, initDirective, NEUTRAL_STYLE, noteNode, quoted, styleOf, subgraph, titled } from './mermaid-syntax';

/** Draws each machine with the classes that exist on it, as originals or copies, and the cards that it has. */
export function network(context: DiagramContext): string[] {
  const { project, t } = context;
  const { game } = project;
  const machines = machinesOf(game);
  const boxes = context.boxes();

  const machineFrame = (machine: Machine): readonly string[] => {
    const cardsOf = ({ cards, facts }: DiagramClass): Assessment[] =>
      cards.filter(({ needs }) => cardPresence(needs, facts, machine, game) !== 'absent');
    const present = boxes.shown.filter(({ facts }) => classPresence(facts, machine, game) !== 'absent');
    const truncate = context.share(present.map(cardsOf));
    const nodes = present.map((box) => {
      const key = `${machine}_${box.key}`;
      const presence = classPresence(box.facts, machine, game);
      const status = `${t(`simulate.presence.${presence}`)} × ${countOn(box.facts, machine, game)}`;
      const lines = [
        `${key}(${titled(context.name(box.holder.name), status, ...context.labels(truncate(cardsOf(box)), 44))})`,
        `style ${key} ${styleOf(box.facts.family)}${presence === 'copy' ? ',stroke-dasharray:5 3' : ''}`,
      ];
      return { key, lines };
    });
    const title = t(machine === 'server' ? `simulate.machine.${game.net}` : `simulate.machine.${machine}`);
    return subgraph({ key: machine, label: quoted(title), style: NEUTRAL_STYLE, flow: 'LR', wrapAfter: 10 }, nodes)
      .lines;
  };
  const traffic = {
    server: [],
    owner: [`owner <-->|${quoted(t('diagrams.network.both-ways'))}| server`],
    other: [`server -->|${quoted(t('diagrams.network.values'))}| other`],
  };

  return [
    'flowchart TB',
    initDirective({ flowchart: { nodeSpacing: 12, rankSpacing: 36, padding: 8, wrappingWidth: 210 } }),
    ...indented([
      ...machines.flatMap(machineFrame),
      ...machines.flatMap((machine) => traffic[machine]),
      ...(boxes.more > 0 ? noteNode('others', t('diagrams.more-classes', { count: boxes.more })) : []),
    ]),
  ];
}
