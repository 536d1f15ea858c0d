import { sortedBy } from '../../../core/collections';
import { type Flow, flowOf, type Pin, type Wire } from '../../../core/flow/flow';
import { LANE_OF, STAGES } from '../../../core/flow/hops';
import { labelOfWire, obstacleOf, senderAndReceiver } from '../../../core/flow/steps';
import { wrapped } from './columns';
import { type DiagramContext, MARKS } from './diagram-context';
import { sequenceDiagram, unquoted } from './mermaid-syntax';

const TITLE_COLUMNS = 44;
/** What one slide has room for. */
const SLIDE = { steps: 11, parties: 8 };

/** A class takes part once on each machine. */
const partyOf = ({ stage, projectClass }: Pin, isOnline: boolean): string =>
  `${isOnline && LANE_OF[stage]} ${projectClass?.id ?? ''}`;

/** Divides a flow's steps among as few slides as hold them, as evenly as they can be. */
export function slidesOf({ wires, isOnline }: Flow): Wire[][] {
  const divided = (most: number): Wire[][] => {
    const slides: Wire[][] = [];
    for (const wire of wires) {
      const steps = [...(slides.at(-1) ?? []), wire];
      const parties = new Set(
        steps.flatMap(({ source, target }) => [source, target].map((pin) => partyOf(pin, isOnline))),
      );
      if (steps.length > 1 && steps.length <= most && parties.size <= SLIDE.parties) slides.at(-1)?.push(wire);
      else slides.push([wire]);
    }
    return slides;
  };
  const fewest = divided(SLIDE.steps);
  const even = divided(Math.ceil(wires.length / fewest.length));
  return even.length === fewest.length ? even : fewest;
}

/** Draws a feature as a sequence: a participant a class on a machine, and a numbered arrow a link. */
export function flow(context: DiagramContext): string[] {
  const { project, feature, slide, limits, t } = context;
  const whole = flowOf(project, feature);
  const { pins, wires, isOnline } = whole;
  const steps = context.first((slide && slidesOf(whole)[slide - 1]) || wires, limits.cards);
  const firstNumber = steps.shown[0] ? wires.indexOf(steps.shown[0]) + 1 : 1;
  const linked = new Set(wires.flatMap(({ source, target }) => [source, target]));
  const unlinked = context.first(slide ? [] : pins.filter((pin) => !linked.has(pin)), Math.ceil(limits.cards / 4));
  const drawn = steps.shown.flatMap(({ source, target }) => [source, target]);
  const parties = new Map(
    sortedBy(drawn, ({ stage }) => STAGES.indexOf(stage)).map((pin) => [partyOf(pin, isOnline), pin]),
  );
  const keys = [...parties.keys()];
  const keyOf = (pin: Pin): string => `p${keys.indexOf(partyOf(pin, isOnline)) + 1}`;

  // Mermaid 11 cannot parse a `box` without a browser, so each participant names its machine instead.
  const participants = [...parties.values()].map((pin) => {
    const name = pin.projectClass ? context.name(pin.projectClass.name) : t('contract.unplaced');
    const machine = isOnline ? t(`diagrams.flow.on.${LANE_OF[pin.stage]}`) : '';
    return `participant ${keyOf(pin)} as ${unquoted(`${name}\n${machine}`)}`;
  });
  const arrows = steps.shown.map((wire) => {
    const [from, to] = senderAndReceiver(wire);
    const [said, heard] = [from, to].map(({ card }) => wrapped(context.label(card, TITLE_COLUMNS * 2), TITLE_COLUMNS));
    const label = MARKS[wire.finding?.severity ?? 'info'] + t(labelOfWire(wire));
    return `${keyOf(from)}${arrowOf(wire)}${keyOf(to)}: ${unquoted(`${said}\n${verbOf(context, wire, label)}\n${heard}`)}`;
  });
  const remarks = [
    ...(wires.length === 0 ? [t('diagrams.flow.none')] : []),
    ...(steps.more > 0 ? [t('diagrams.flow.more', { count: steps.more })] : []),
    ...(unlinked.shown.length + unlinked.more > 0 ? [t('diagrams.flow.unlinked')] : []),
    wrapped(
      context.labels({ ...unlinked, shown: unlinked.shown.map(({ card }) => card) }).join(' · '),
      TITLE_COLUMNS * 2,
    ),
  ].filter(Boolean);
  const span = keys.length > 1 ? `p1,p${keys.length}` : 'p1';
  const name = feature && feature.by !== 'cards' ? feature.name : project.name;
  return sequenceDiagram(keys.length > 0 ? participants : [`participant p1 as ${unquoted(context.name(name))}`], [
    firstNumber > 1 ? `autonumber ${firstNumber}` : 'autonumber',
    ...arrows,
    ...(remarks.length > 0 ? [`Note over ${span}: ${unquoted(remarks.join('\n'))}`] : []),
  ]);
}

function arrowOf(wire: Wire): string {
  if (obstacleOf(wire)) return '--x';
  if (wire.hop === 'replicated') return '-->>';
  return wire.hop === 'local' || !wire.hop ? '->>' : '-)';
}

/** The arrow to a display starts at the value, so "reads" would say the opposite of what happens. */
function verbOf({ t }: DiagramContext, wire: Wire, label: string): string {
  const isPlain = !obstacleOf(wire) && (wire.hop === 'local' || !wire.hop);
  if (!isPlain) return `«${label}»`;
  return wire.source.id === wire.link.from
    ? label
    : MARKS[wire.finding?.severity ?? 'info'] + t('diagrams.flow.read-by');
}
