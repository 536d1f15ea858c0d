import { groupBy } from '../../../core/collections';
import { folderOf } from '../../../core/project/class-tree';
import { mapById } from '../../../core/project/maps';
import { type Relation, relationsOf } from '../../../core/project/relations';
import type { DiagramClass, DiagramContext } from './diagram-context';
import { indented, initDirective, NEUTRAL_STYLE, quoted, styleOf, unquoted } from './mermaid-syntax';

const ARROWS = { spawns: '..>', possesses: '-->', lists: 'o--', creates: '*--', has: '*--', owns: 'o--' };

/** Mermaid never wraps a member, so a long one would widen its whole class. */
const MEMBER_COLUMNS = 36;
/** The lines down a slide, and those that a class takes besides its cards. */
const SLIDE_LINES = 52;
const CLASS_LINES = 4.5;

/** Draws the classes with their parents and relations, and with their cards as far as a slide has room. */
export function classes(context: DiagramContext): string[] {
  const { project, scope, isOverview, t } = context;
  const boxes = context.boxes();
  const own = new Set<string | undefined>(boxes.shown.map(({ holder }) => holder.id));
  const parentIds = new Set(
    context.classId === undefined && !scope ? [] : boxes.shown.map(({ holder }) => holder.parent),
  );
  const outside = context.allBoxes.filter(({ holder }) => parentIds.has(holder.id) && !own.has(holder.id));
  const keys = new Map<string | undefined, string>(
    [...boxes.shown, ...outside].map(({ holder, key }) => [holder.id, key]),
  );

  const parents = boxes.shown.flatMap(({ holder: { id, parent = '' } }) =>
    keys.has(parent) ? { from: parent, to: id } : [],
  );
  const map = scope?.by === 'map' ? mapById(project, scope.key) : undefined;
  // What the engine spawns differs from map to map, so an overview of several leaves it to theirs.
  const isEngines = ({ kind }: Relation): boolean => kind === 'spawns' || kind === 'lists';
  const relations = relationsOf(project, map).filter(
    (each) =>
      keys.has(each.from) && keys.has(each.to) && !(isOverview && !map && project.maps?.length && isEngines(each)),
  );
  const edges = [...parents, ...relations];
  const related = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const drawn = isOverview ? boxes.shown.filter(({ holder }) => related.has(holder.id)) : boxes.shown;
  const loose = boxes.shown.filter((box) => !drawn.includes(box));

  const truncate = context.share(
    drawn.map(({ cards }) => cards),
    cardsThatFit(drawn, edges),
  );
  const nameOf = ({ holder }: DiagramClass): string => unquoted(context.name(holder.name), ' ');
  const declare = (key: string, name: string, members: readonly string[], style: string): string[] => [
    ...(members.length > 0 ? [`class ${key}["${name}"] {`, ...indented(members), '}'] : [`class ${key}["${name}"]`]),
    `style ${key} ${style}`,
  ];
  const membersOf = ({ holder, cards }: DiagramClass): string[] => [
    `<<${holder.base}>>`,
    ...context.labels(truncate(cards), MEMBER_COLUMNS).map((text) => unquoted(text, ' ')),
  ];
  context.summarised ||= isOverview;
  const folders = [...groupBy(loose, ({ holder }) => folderOf(project, holder))];

  return [
    'classDiagram',
    initDirective({
      class: { hideEmptyMembersBox: true, padding: isOverview ? 4 : 8, nodeSpacing: 8, rankSpacing: 36 },
    }),
    ...indented([
      'direction LR',
      ...drawn.flatMap((box) =>
        declare(box.key, nameOf(box), isOverview ? [] : membersOf(box), styleOf(box.facts.family)),
      ),
      ...outside.flatMap((box) => declare(box.key, nameOf(box), [], NEUTRAL_STYLE)),
      ...folders.flatMap(([name, held], index) =>
        declare(
          `f${index + 1}`,
          unquoted(context.name(name) || t('diagrams.other-classes'), ' '),
          held.map(nameOf),
          NEUTRAL_STYLE,
        ),
      ),
      ...parents.map(({ from, to }) => `${keys.get(from)} <|-- ${keys.get(to)}`),
      ...relations.map(
        ({ from, to, kind }) => `${keys.get(from)} ${ARROWS[kind]} ${keys.get(to)} : ${t(`diagrams.relation.${kind}`)}`,
      ),
      ...(boxes.more > 0 ? [`note ${quoted(t('diagrams.more-classes', { count: boxes.more }))}`] : []),
    ]),
  ];
}

/** The classes that no arrow leaves stand one under the other, so together they decide the diagram's height. */
function cardsThatFit(boxes: readonly DiagramClass[], edges: readonly Pick<Relation, 'from'>[]): number {
  const starts = new Set(edges.map(({ from }) => from));
  const ends = boxes.filter(({ holder }) => !starts.has(holder.id));
  const heightWith = (most: number): number =>
    ends.reduce((sum, { cards }) => sum + CLASS_LINES + Math.min(cards.length, most + 1), 0);
  let most = SLIDE_LINES - Math.ceil(CLASS_LINES) - 1;
  while (most > 0 && heightWith(most) > SLIDE_LINES) most--;
  return most;
}
