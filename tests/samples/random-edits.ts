import fc from 'fast-check';
import { applyEdits } from '../../core/edits/apply-edits';
import { makeDetails, place, setAside } from '../../core/edits/place';
import { requirementIds } from '../../core/project/ids';
import { newClass } from '../../core/project/new-class';
import { UserError } from '../../messages/user-error';
import { BASES } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { LINK_KINDS } from '../../schemas/link';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { STATUSES } from '../../schemas/requirement';
import { setNeeds } from './edits';

/** One user action. It picks its cards and classes from the project as it is when the action runs. */
export type Move = (project: Project) => Edit[];

const nth = <Item>(items: readonly Item[], n: number): Item | undefined => items[n % items.length];
const card = (project: Project, n: number): string => nth([...project.requirements.keys()], n) ?? 'R-0';
const classId = (project: Project, n: number): string | undefined => nth(project.classes, n)?.id;
const maybe = <Value>(values: readonly Value[]) => fc.constantFrom(undefined, ...values);

const index = fc.nat(1000);
const mapId = fc.constantFrom('lobby', 'match');
const text = fc.oneof(
  fc.constantFrom('Kill count', 'Respawn 3 s after death', 'Show the team score', '显示剩余时间', 'Jump with Space'),
  fc.string({ unit: 'grapheme', maxLength: 20 }),
);

const anyNeeds = fc.record({
  kind: maybe(KINDS),
  about: maybe(ABOUTS),
  seenBy: maybe(AUDIENCES),
  lasts: maybe(DURATIONS),
  changedBy: maybe(CHANGERS),
  walks: maybe([true, false]),
  reconnect: maybe([true, false]),
  hz: maybe([1, 100]),
});

/** A gesture that is refused, such as one on a project with no cards left, does nothing. */
function fitting(project: Project, edits: Edit[]): Edit[] {
  try {
    applyEdits(project, edits);
    return edits;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

function move<Choice>(choice: fc.Arbitrary<Choice>, make: (project: Project, choice: Choice) => Edit | Edit[] | false) {
  return choice.map(
    (chosen): Move =>
      (project) =>
        fitting(project, [make(project, chosen) || []].flat()),
  );
}

const change = (project: Project, n: number, fields: object): Edit => ({
  type: 'change-requirements',
  changes: [{ id: card(project, n), ...fields }],
});

const MOVES = [
  move(fc.tuple(text, index), (project, [wording, n]) => ({
    type: 'add-requirements',
    requirements: [{ id: requirementIds(project)(), text: wording }],
    after: card(project, n),
  })),
  move(fc.tuple(index, index), (project, [n, m]) => place([card(project, n)], classId(project, m))),
  move(index, (project, n) => place([card(project, n)], undefined)),
  move(index, (project, n) => setAside([card(project, n)])),
  move(fc.tuple(index, anyNeeds), (project, [n, needs]) => setNeeds(project, [card(project, n)], needs)),
  move(fc.tuple(index, text), (project, [n, wording]) => change(project, n, { text: wording })),
  move(fc.tuple(index, text), (project, [n, word]) => change(project, n, { section: word, tags: [word] })),
  move(fc.tuple(index, maybe(STATUSES)), (project, [n, status]) => change(project, n, { status: status ?? null })),
  move(fc.tuple(index, fc.constantFrom('lost-on-respawn', 'off-the-tree'), text), (project, [n, rule, reason]) =>
    change(project, n, { waivers: [{ rule, reason }] }),
  ),
  move(index, (project, n) => ({ type: 'order-requirements', ids: [card(project, n)] })),
  move(index, (project, n) => ({ type: 'remove-requirements', ids: [card(project, n)] })),
  move(fc.tuple(fc.constantFrom(...BASES), fc.uuid()), (project, [base, id]) => ({
    type: 'add-class',
    class: { ...newClass(project, base), id },
  })),
  move(fc.tuple(index, text, maybe(BASES)), (project, [n, owner, base]) => {
    const id = classId(project, n);
    return id !== undefined && { type: 'change-class', change: { id, owner, ...(base && { base }) } };
  }),
  move(index, (project, n) =>
    project.classes
      .filter(({ base }) => base === 'ActorComponent')
      .map(({ id }) => ({ type: 'change-class', change: { id, attachedTo: classId(project, n) ?? null } })),
  ),
  move(fc.tuple(index, index, fc.constantFrom('parent', 'possessedBy', 'ownedBy')), (project, [n, m, field]) => {
    const changed = nth(project.classes, n);
    const fits = ({ base }) =>
      field === 'parent' ? base === changed?.base : field === 'ownedBy' || /Controller/.test(base);
    const target = nth(project.classes.filter(fits), m)?.id ?? null;
    return changed !== undefined && { type: 'change-class', change: { id: changed.id, [field]: target } };
  }),
  move(fc.tuple(index, fc.uuid()), (project, [n, id]) => {
    const parent = nth(project.classes, n);
    return (
      parent !== undefined && { type: 'add-class', class: { ...newClass(project, parent.base), id, parent: parent.id } }
    );
  }),
  move(fc.tuple(mapId, index, maybe(NET_MODES)), (project, [id, n, net]) => {
    const mode = nth(
      project.classes.filter(({ base }) => base.startsWith('GameMode')),
      n,
    )?.id;
    return { type: 'add-map', map: { id, name: id, ...(mode && { mode }), ...(net && { net }) } };
  }),
  move(mapId, (_, id) => ({ type: 'remove-map', id })),
  move(fc.tuple(mapId, mapId, fc.constantFrom(...TRAVEL_MODES)), (_, [from, to, kind]) => ({
    type: 'store-travel',
    travel: { from, to, kind },
  })),
  move(fc.tuple(index, mapId), (project, [n, map]) => ({
    type: 'change-class',
    change: { id: classId(project, n) ?? '', maps: [map] },
  })),
  move(fc.tuple(index, fc.constantFrom('kill', 'score')), (project, [n, words]) => ({
    type: 'store-convention',
    convention: { words, class: classId(project, n) ?? '' },
  })),
  move(fc.tuple(index, index), (project, [n, m]) => makeDetails(project, [card(project, n)], card(project, m))),
  move(index, (project, n) => ({ type: 'remove-class', id: classId(project, n) ?? '' })),
  move(fc.tuple(index, index, fc.constantFrom(...LINK_KINDS)), (project, [n, m, kind]) => ({
    type: 'add-links',
    links: [{ from: card(project, n), to: card(project, m), kind }],
  })),
  move(index, ({ links }, n) => ({ type: 'remove-links', links: links.filter((link) => link === nth(links, n)) })),
  move(fc.tuple(index, text), (project, [n, wording]) => [
    {
      type: 'store-document',
      document: { id: `d${n}`, name: 'gdd.md', blocks: [{ type: 'paragraph', text: wording }] },
    },
    change(project, n, { source: { document: `d${n}`, block: 0, range: [0, 0] } }),
  ]),
  move(index, ({ documents }, n) => ({ type: 'remove-document', id: nth(documents, n)?.id ?? '' })),
  move(fc.tuple(fc.constantFrom(...NET_MODES), fc.constantFrom(...TRAVEL_MODES), index), (_, [net, travel, n]) => ({
    type: 'change-settings',
    change: { game: { net, travel, players: n + 1 } },
  })),
  move(fc.constantFrom('info', 'error', 'off'), (_, severity) => ({
    type: 'change-settings',
    change: { severities: { 'off-the-tree': severity } },
  })),
  move(index, (project, n) => {
    const id = classId(project, n);
    const box = { x: n, y: -n, width: 200, height: 300 };
    return id !== undefined && { type: 'change-layout', boxes: [{ id, box }] };
  }),
];

/** Sequences that draw on every kind of edit. */
export function randomMoves(maxLength = 40): fc.Arbitrary<Move[]> {
  return fc.array(fc.oneof(...MOVES), { maxLength, size: 'max' });
}
