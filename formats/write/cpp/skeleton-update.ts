import { checkCode } from '../../../core/scan/drift/check-code';
import { accessorsOf, isListing } from '../../../core/scan/own-code';
import { type CodeClass, type FunctionDefinition, lineageOf, reachedFrom, type Scan } from '../../../core/scan/scan';
import type { PlainId, Translator } from '../../../messages/translator';
import type { OutputFile } from '../../../schemas/files';
import type { Project } from '../../../schemas/project';
import { readSource } from '../../read/cpp/read-source';
import type { ClassDraft } from './class-draft';
import { including, overridesOf } from './class-files';
import { braced, comment, spaced } from './cpp-text';
import { draftsOf, filesOf } from './skeleton-of';

/** What a programmer has to paste into one file: runs of lines, each under a comment that says where it goes. */
export interface Addition {
  readonly file: string;
  readonly lines: readonly string[];
}

/** What the contract has gained since some code was written. No file that exists is among `files`. */
export interface SkeletonUpdate {
  /** The files of the classes that the code lacks. */
  readonly files: readonly OutputFile[];
  readonly additions: readonly Addition[];
  /** The classes that were not found, and are not written because this file may hold them. */
  readonly blocked: readonly { readonly name: string; readonly file: string }[];
}

/** Compares the skeleton with scanned code. `paths` are the files in the folder, whether or not they were scanned. */
export function skeletonUpdateOf(
  project: Project,
  { scan, paths = [] }: { readonly scan: Scan; readonly paths?: readonly string[] },
  module: string,
  t: Translator,
): SkeletonUpdate {
  const { pairing, unread } = checkCode(project, scan);
  const known = [...paths, ...scan.classes.flatMap((each) => [each, ...each.definitions]).map(({ file }) => file)];
  const pathByName = new Map(known.map((path) => [path.replace(/.*\//, '').toLowerCase(), path]));
  const updates = [...draftsOf(project, t)].map(([projectClass, draft]): Partial<SkeletonUpdate> => {
    const [existing, skipped] = [pairing.classes.get(projectClass), unread.get(projectClass)];
    if (existing && !skipped) return { additions: existing.asset ? [] : additionsTo(scan, existing, draft, t) };
    const files = filesOf(project, draft, module, t);
    const file = skipped?.file ?? files.map(({ name }) => pathByName.get(name.toLowerCase())).find(Boolean);
    return file ? { blocked: [{ name: draft.name, file }] } : { files };
  });
  return {
    files: updates.flatMap(({ files = [] }) => files),
    additions: updates.flatMap(({ additions = [] }) => additions),
    blocked: updates.flatMap(({ blocked = [] }) => blocked),
  };
}

type Lines = readonly string[];

/** A member of the skeleton, as the scanner reads its lines. */
interface PlannedMember {
  readonly lines: Lines;
  readonly access: 'public' | 'protected';
  readonly name: string;
  /** The id that its comment starts with. */
  readonly tag?: string;
  readonly property?: CodeClass['properties'][number];
}

const tagOf = (text: string | undefined): string | undefined => /^(\S+): /.exec(text ?? '')?.[1];
const namesIn = (code: string): string[] => code.match(/[A-Za-z_]\w*/g) ?? [];
const mentionsOf = (definitions: Iterable<FunctionDefinition>): Set<string> =>
  new Set(
    [...definitions].flatMap(({ reads, writes, assignments }) => [
      ...reads,
      ...writes,
      ...assignments.map(({ field }) => field),
    ]),
  );

function plannedMembers(draft: ClassDraft): PlannedMember[] {
  const groups = [
    ...overridesOf(draft).map(({ declaration }) => ['public', [declaration]] as const),
    ...(['public', 'protected'] as const).flatMap((access) => draft[access].map((lines) => [access, lines] as const)),
  ];
  return groups.flatMap(([access, lines]) => {
    const [read] = readSource('', `UCLASS() class ${draft.name} : public UObject {\n${lines.join('\n')}\n};`).classes;
    const property = read?.properties[0];
    const member = property ?? read?.functions[0];
    return member ? { lines, access, name: member.name, tag: tagOf(member.comment), property } : [];
  });
}

/**
 * Sorts the skeleton's members that a class lacks into those to add and those that its programmer has done another way:
 * renamed, with a component of their own, or without the skeleton's accessors.
 */
function compareMembers(
  scan: Scan,
  existing: CodeClass,
  planned: readonly PlannedMember[],
): { missing: PlannedMember[]; replaced: PlannedMember[]; declined: Set<string> } {
  const visible = lineageOf(scan, existing).flatMap(({ properties }) => properties);
  const names = new Set([...visible, ...existing.functions].map(({ name }) => name));
  const tags = (members: readonly { comment?: string }[]): Set<string | undefined> =>
    new Set(members.flatMap(({ comment }) => tagOf(comment) ?? []));
  const [propertyTags, functionTags] = [tags(existing.properties), tags(existing.functions)];
  const isDoneOtherwise = ({ tag, property, name }: PlannedMember): boolean => {
    if (names.has(name)) return false;
    if (tag) return (property ? propertyTags : functionTags).has(tag);
    const component = property?.category === 'Components' && namesIn(property.type).at(-1);
    return !!component && visible.some(({ type }) => namesIn(type).includes(component));
  };
  const declined = new Set(planned.filter(isDoneOtherwise).map(({ name }) => name));
  const replaced = planned.filter(
    ({ name, property }) =>
      property?.replicated && existing.properties.some((each) => each.name === name && !each.replicated),
  );
  const settled = planned.filter(
    (each) => each.property && !replaced.includes(each) && (names.has(each.name) || declined.has(each.name)),
  );
  const accessors = new Set(settled.flatMap(({ name }) => accessorsOf(name)));
  const missing = planned.filter(
    ({ name, tag }) => !names.has(name) && !declined.has(name) && (tag || !accessors.has(name)),
  );
  return { missing, replaced, declined };
}

/** The statements of a function that the skeleton adds to. Their `lines` include a test that guards one alone. */
function statementsOf(definition: Lines): { statement: string; lines: Lines }[] {
  const trimmed = definition.map((line) => line.trim());
  return trimmed.flatMap((statement, at) => {
    if (!statement.endsWith(';') || statement.startsWith('Super::')) return [];
    const test = trimmed[at - 2] ?? '';
    return { statement, lines: test.startsWith('if (!') ? braced(test, [statement]) : [statement] };
  });
}

/** A registration and an assignment are told by their property, and a call by what it names besides its receiver's owner. */
function isDone(statement: string, mentions: ReadonlySet<string>): boolean {
  const property = /^DOREPLIFETIME\w*\(\w+, (\w+)|(\w+) = /.exec(statement)?.slice(1).find(Boolean);
  if (property) return mentions.has(property) || mentions.has(`Set${property.replace(/^b(?=[A-Z])/, '')}`);
  const [, receiver, method, given] = /(?:(\w+)->)?(\w+)\((?:\w+\((\w+)::)?/.exec(statement) ?? [];
  return [receiver, method, given].every((name) => name === undefined || mentions.has(name));
}

interface NamedLines {
  readonly name: string;
  readonly lines: Lines;
}

function plannedDefinitions(draft: ClassDraft): NamedLines[] {
  const definitions = [...overridesOf(draft).map(({ definition }) => definition), ...draft.definitions];
  return definitions.map((lines) => ({ name: /::(\w+)\(/.exec(lines[0] ?? '')?.[1] ?? '', lines }));
}

/** What a class lacks of the skeleton. */
interface Gap {
  readonly missing: readonly PlannedMember[];
  readonly replaced: readonly PlannedMember[];
  /** The lines that its constructor and its other listing functions lack, by their qualified names. */
  readonly statements: readonly NamedLines[];
  /** The definitions of the missing functions. */
  readonly bodies: readonly Lines[];
}

function gapOf(scan: Scan, existing: CodeClass, draft: ClassDraft): Gap {
  const { missing: absent, replaced, declined } = compareMembers(scan, existing, plannedMembers(draft));
  const isWanted = (lines: Lines): boolean => !namesIn(lines.join(' ')).some((name) => declined.has(name));
  const declares = (name: string): boolean => existing.functions.some((each) => each.name === name);
  const definitions = plannedDefinitions(draft);
  const statements = definitions.flatMap(({ name, lines }) => {
    // A constructor has its class's name, which may differ in the code.
    const itsName = name === draft.name ? existing.name : name;
    if (!isListing(draft.name, name) || !declares(itsName)) return [];
    const mentions = mentionsOf(reachedFrom([existing], [itsName]).keys());
    const lacking = statementsOf(lines).filter((each) => isWanted(each.lines) && !isDone(each.statement, mentions));
    return { name: `${existing.name}::${itsName}`, lines: lacking.flatMap((each) => each.lines) };
  });
  const missing = absent.filter(({ name }) => name !== draft.name || !declares(existing.name));
  const added = new Set(missing.map(({ name }) => name));
  const bodies = definitions
    .filter(({ name }) => added.has(name) || added.has(name.replace(/_Implementation$/, '')))
    .map(({ name, lines }) => (isListing(draft.name, name) ? lines.filter((line) => isWanted([line])) : lines));
  return { missing, replaced, statements, bodies };
}

const adds = ({ missing }: Gap, member: string): boolean => missing.some(({ name }) => name === member);

/** The includes and the declarations that the new lines need and the class did not need before. */
function prerequisitesOf(gap: Gap, existing: CodeClass, draft: ClassDraft): { header: Lines[]; source: Lines } {
  const had = new Set([
    ...existing.properties.flatMap(({ type }) => namesIn(type)),
    ...existing.functions.flatMap(({ params }) => namesIn(params)),
    ...mentionsOf(existing.definitions),
  ]);
  const newNamesIn = (groups: readonly Lines[]): Set<string> =>
    new Set(namesIn(groups.flat().join(' ')).filter((name) => !had.has(name)));
  const inHeader = newNamesIn([...gap.missing, ...gap.replaced].map(({ lines }) => lines));
  const inSource = newNamesIn([...gap.statements.map(({ lines }) => lines), ...gap.bodies]);

  const includes = [...draft.includes].filter((path) =>
    ['A', 'U'].some((prefix) => inSource.has(prefix + path.replace(/.*\/|\.h$/g, ''))),
  );
  if (adds(gap, 'GetLifetimeReplicatedProps')) includes.push('Net/UnrealNetwork.h');
  const startsUsingAbilities = adds(gap, 'GetAbilitySystemComponent') || inHeader.has('FGameplayAttributeData');
  const pointees = [...draft.pointees].filter((name) => inHeader.has(name)).sort();
  const preamble = [...draft.preamble].filter((lines) =>
    inHeader.has(lines === draft.delegateDeclaration ? draft.delegateType : 'FGameplayAttributeData'),
  );
  return {
    header: [
      startsUsingAbilities ? [...draft.headerIncludes].map(including) : [],
      pointees.map((name) => `class ${name};`),
      ...preamble,
    ],
    source: includes.sort().map(including),
  };
}

function additionsTo(scan: Scan, existing: CodeClass, draft: ClassDraft, t: Translator): Addition[] {
  const gap = gapOf(scan, existing, draft);
  const { missing, replaced, statements, bodies } = gap;
  const top = prerequisitesOf(gap, existing, draft);
  const interfaces = adds(gap, 'GetAbilitySystemComponent') ? [...draft.interfaces] : [];
  const under = (id: PlainId, groups: readonly Lines[]): Lines => placed(t(id), spaced(groups));
  const section = (access: PlannedMember['access']): Lines =>
    under(
      `code.add.${access}`,
      missing.flatMap((each) => (each.access === access ? [each.lines] : [])),
    );
  const header = spaced([
    under('code.add.top', top.header),
    under('code.add.parents', [interfaces.map((name) => `, public ${name}`)]),
    under('code.add.comment', [unlistedResponsibilities(existing, draft)]),
    under(
      'code.add.replace',
      replaced.map(({ lines }) => lines),
    ),
    section('public'),
    section('protected'),
  ]);
  const source = spaced([
    under('code.add.top', [top.source]),
    ...statements.map(({ name, lines }) => placed(t('code.add.inside', { name }), lines)),
    under('code.add.end', bodies),
  ]);
  const sourceFile = existing.definitions.find(({ file }) => file !== existing.file)?.file;
  const renamed = (lines: Lines): Lines =>
    lines.map((line) => line.replace(new RegExp(`\\b${draft.name}\\b`, 'g'), existing.name));
  return [
    { file: existing.file, lines: renamed(header) },
    { file: sourceFile ?? existing.file.replace(/\.\w+$/, '.cpp'), lines: renamed(source) },
  ].filter(({ lines }) => lines.length > 0);
}

const placed = (where: string, lines: Lines): Lines => (lines.length > 0 ? [`// ${where}`, ...lines] : []);

/** The lines of a class's comment for the cards that no comment in the class mentions. */
function unlistedResponsibilities(existing: CodeClass, { responsibilities }: ClassDraft): Lines {
  const comments = [existing, ...existing.properties, ...existing.functions].map((each) => ` ${each.comment}`).join();
  const unlisted = responsibilities.filter(({ id }) => !comments.includes(` ${id}:`)).flatMap(({ lines }) => lines);
  // An empty first line makes even a short text a block comment, whose inner lines are wanted.
  return unlisted.length > 0 ? comment(['', ...unlisted]).slice(2, -1) : [];
}
