import { relationsOf } from '../../../core/project/relations';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, quoted, styleOf, unquoted } from './mermaid-syntax';

const ARROWS = { spawns: '..>', possesses: '-->', lists: 'o--', creates: '*--', has: '*--', owns: 'o--' };

/** Mermaid never wraps a member, so a long one would widen its whole class. */
const MEMBER_COLUMNS = 48;

/** Draws the classes with their cards and the relations between them. */
export function classes(context: DiagramContext): string[] {
  const { project, t } = context;
  const boxes = context.boxes();
  const truncate = context.share(boxes.shown.map(({ cards }) => cards));
  const keys = new Map(boxes.shown.map(({ holder, key }) => [holder.id, key]));

  const declarations = boxes.shown.flatMap(({ key, holder, facts, cards }) => [
    `class ${key}["${unquoted(context.name(holder.name), ' ')}"] {`,
    ...indented([
      `<<${holder.base}>>`,
      ...context.labels(truncate(cards), MEMBER_COLUMNS).map((text) => unquoted(text, ' ')),
    ]),
    '}',
    `style ${key} ${styleOf(facts.family)}`,
  ]);
  const relations = relationsOf(project)
    .filter(({ from, to }) => keys.has(from) && keys.has(to))
    .map(
      ({ from, to, kind }) => `${keys.get(from)} ${ARROWS[kind]} ${keys.get(to)} : ${t(`diagrams.relation.${kind}`)}`,
    );
  const parents = boxes.shown.flatMap(({ key, holder: { parent = '' } }) =>
    keys.has(parent) ? `${keys.get(parent)} <|-- ${key}` : [],
  );
  const others = boxes.more > 0 ? [`note ${quoted(t('diagrams.more-classes', { count: boxes.more }))}`] : [];

  return [
    'classDiagram',
    initDirective({ class: { hideEmptyMembersBox: true, padding: 16 } }),
    ...indented(['direction TB', ...declarations, ...parents, ...relations, ...others]),
  ];
}
