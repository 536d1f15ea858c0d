import { z } from 'zod';
import { analyse } from '../../core/analysis/analyse';
import { dutiesOf } from '../../core/analysis/duties-of';
import { placeAsSuggested } from '../../core/analysis/suggest';
import { assertScopeExists, briefOf, cardsInScope, newIdsIn, referenceTo } from '../../core/assistant/brief';
import { classesNamed } from '../../core/assistant/find-class';
import { fixForAssistant } from '../../core/assistant/fix-for-assistant';
import { MAX_FIELD_LENGTH } from '../../core/assistant/limits';
import { readAnswer } from '../../core/assistant/read-answer';
import { groupBy, sortedBy } from '../../core/collections';
import { contractOf } from '../../core/contract/contract';
import { applyEdits } from '../../core/edits/apply-edits';
import { classById } from '../../core/project/classes';
import { requirementIds } from '../../core/project/ids';
import { linksOf, mainCardOf, searchFor } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import type { LoadedProject } from '../../formats/project/read-project';
import { reportOf } from '../../formats/write/tables/contract-reports';
import type { Report } from '../../formats/write/tables/report';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type AppliedJson, appliedJson, applyAnswer } from '../apply-answer';
import { briefScopeOf } from '../brief-scope';
import { codeFindings } from '../code/code-findings';
import type { CommandContext } from '../command';
import { countsOf, locatedFindings } from '../commands/check';
import { type Explanation, explanationOf } from '../explanation';
import type { FindingJson } from '../finding-json';

/** All that a tool can reach. No tool takes a path. */
export interface ToolContext extends Pick<CommandContext, 't' | 'note'> {
  readonly path: string;
  readonly code: string | undefined;
  load(): Promise<LoadedProject>;
}

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  readonly writes?: boolean;
  run(given: z.infer<Input>): Promise<string | object>;
}

const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;

/** Each keeps a reply well within what an agent's client accepts. */
const PAGE_SIZES = { design: 100, findings: 50, explanations: 10, lines: 150, applied: 50 } as const;

function pageOf<Item>(all: readonly Item[], size: number, page = 1): { items: Item[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  if (page > pages) throw new UserError(message('mcp.no-such-page', { count: pages }));
  return { items: all.slice((page - 1) * size, page * size), page, pages };
}

function classCalled(project: Project, word: string): ProjectClass {
  const meant = classesNamed(project, word);
  if (meant[0] && meant.length === 1) return meant[0];
  const names = (meant.length > 0 ? meant : project.classes).slice(0, PAGE_SIZES.design).map(({ name }) => name);
  throw new UserError(message('mcp.no-such-class', { word, names }));
}

/** An agent knows classes by their names, and fixes things with proposals. */
function findingForAgent(project: Project, finding: FindingJson, t: Translator): FindingJson & { className?: string } {
  return { ...finding, className: classById(project, finding.class)?.name, fix: fixForAssistant(project, finding, t) };
}

function cardCalled(project: Project, id: string): Assessment {
  const card = analyse(project).cards.get(id);
  if (!card) throw new UserError(message('explain.no-such-card', { id, name: project.name }));
  return card;
}

/** A card's explanation, with the names of its classes and its duties in words. */
type NamedExplanation = Explanation & { placedInName?: string; suggestedName?: string; toDo: readonly string[] };

function explained(project: Project, id: string, t: Translator): NamedExplanation {
  const explanation = explanationOf(project, cardCalled(project, id), t);
  const { placedIn, suggested, whyNot, findings } = explanation;
  return {
    ...explanation,
    placedInName: classById(project, placedIn)?.name,
    suggestedName: classById(project, suggested ?? undefined)?.name,
    whyNot: whyNot.map((each) => ({ ...each, classes: each.classes.map((one) => referenceTo(project, one) ?? one) })),
    findings: findings.map((each) => findingForAgent(project, each, t)),
    toDo: dutiesOf(project, id).map((duty) => t(duty.message)),
  };
}

/** An agent knows which cards it placed. Of a long list, it needs the doubts and the rest of the design first. */
function listedChanges(changes: AppliedJson['changes']): Pick<AppliedJson, 'changes'> & { unlisted?: object } {
  if (changes.length <= PAGE_SIZES.applied) return { changes };
  const order = ['game', 'map', 'travel', 'class', 'link', 'requirement'];
  const ranked = sortedBy(changes, ({ of, doubt }) => (doubt ? -1 : order.indexOf(of)));
  const rest = [...groupBy(ranked.slice(PAGE_SIZES.applied), ({ of }) => of)];
  return {
    changes: ranked.slice(0, PAGE_SIZES.applied),
    unlisted: Object.fromEntries(rest.map(([of, { length }]) => [of, length])),
  };
}

/** A diagram's source repeats the tables at length, and an agent does not see it drawn. */
function withoutFigures(report: Report): Report {
  const sections = report.sections.flatMap((section) => {
    const blocks = section.blocks.filter(({ type }) => type !== 'figure');
    return blocks.length === 0 && section.blocks.length > 0 ? [] : { ...section, blocks };
  });
  return { ...report, sections };
}

export function toolsOf(context: ToolContext): Tool[] {
  const { t, path, code, load } = context;
  const page = z.int().min(1).optional().describe(t('mcp.argument.page'));
  const section = z.string().optional().describe(t('mcp.argument.section'));
  const ids = z.array(z.string()).optional().describe(t('mcp.argument.ids'));
  const className = z.string().describe(t('mcp.argument.class'));

  const tools = [
    tool({
      name: 'design',
      description: t('mcp.tool.design'),
      input: z.object({
        section,
        class: className.optional(),
        search: z.string().optional().describe(t('mcp.argument.search')),
        page,
      }),
      async run(given) {
        const { project } = await load();
        const holder = given.class ? classCalled(project, given.class) : undefined;
        const scope = briefScopeOf(given);
        assertScopeExists(project, scope);
        const cards = cardsInScope(project, scope)
          .filter(searchFor(given.search ?? ''))
          .filter((card) => !holder || mainCardOf(project, card).placedIn === holder.id);
        const classes = holder ? [holder] : given.section || given.search ? [] : project.classes;
        const { items, ...paging } = pageOf([...classes, ...cards], PAGE_SIZES.design, given.page);
        const { name, game, maps, travels, conventions } = project;
        return {
          ...paging,
          ...(paging.page === 1 && { name, game, maps, travels, conventions }),
          classes: classes.filter((each) => items.includes(each)).map(({ assistant, rows, ...each }) => each),
          requirements: cards
            .filter((each) => items.includes(each))
            .map(({ source, derived, assistant, ...card }) => {
              const links = linksOf(project, card.id).filter(({ from }) => from === card.id);
              return { ...card, ...(links.length > 0 && { links }), ...(assistant && { setByAssistant: true }) };
            }),
        };
      },
    }),
    tool({
      name: 'brief',
      description: t('mcp.tool.brief'),
      input: z.object({
        section,
        ids,
        problems: z.boolean().optional().describe(t('mcp.argument.problems')),
        part: z.int().min(1).optional().describe(t('mcp.argument.part')),
      }),
      async run({ part = 1, ...scope }) {
        const { text, parts } = briefOf((await load()).project, briefScopeOf(scope), t, part);
        return `${text}\n${t('mcp.after-brief', { next: part < parts ? part + 1 : undefined })}`;
      },
    }),
    tool({
      name: 'apply',
      description: t('mcp.tool.apply'),
      writes: true,
      // A misspelt `dryRun` must not turn into a save.
      input: z.strictObject({
        proposal: z.union([z.string(), z.record(z.string(), z.unknown())]).describe(t('mcp.argument.proposal')),
        dryRun: z.boolean().optional().describe(t('apply.option.dry-run')),
      }),
      async run({ proposal, dryRun = false }) {
        const answer = readAnswer(typeof proposal === 'string' ? proposal : JSON.stringify(proposal));
        const applied = await applyAnswer(path, answer, dryRun, context);
        const { project, taken } = applied.outcome;
        const { changes, leftOut, findings, ...state } = appliedJson(applied, t);
        const { gained, lost } = findings;
        const added = [...taken].flatMap(({ of, before, after }) => (of === 'requirement' && !before ? after : []));
        const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, PAGE_SIZES.applied);
        return {
          ...state,
          counts: { changes: changes.length, leftOut: leftOut.length, gained: gained.length, lost: lost.length },
          ...listedChanges(changes),
          newIds: newIdsIn(added),
          leftOut: first(leftOut),
          findings: {
            gained: first(gained).map((each) => findingForAgent(project, each, t)),
            lost: first(lost).map(({ rule, requirement }) => ({ rule, requirement })),
          },
        };
      },
    }),
    tool({
      name: 'check',
      description: t('mcp.tool.check'),
      input: z.object({ page }),
      async run(given) {
        const { project, positionOf } = await load();
        const all = locatedFindings(project, { path, positionOf }, [], t);
        const { items, ...paging } = pageOf(all, PAGE_SIZES.findings, given.page);
        const findings = items.map(({ file, line, ...each }) => findingForAgent(project, each, t));
        return { ...paging, counts: countsOf(project, all), findings };
      },
    }),
    tool({
      name: 'explain',
      description: t('mcp.tool.explain'),
      input: z.object({ id: z.string().optional().describe(t('mcp.argument.id')), ids, page }),
      async run(given) {
        const { project } = await load();
        const { cards } = analyse(project);
        const named = [given.id ?? [], given.ids ?? []].flat();
        const { items, ...paging } = pageOf(
          named.length > 0 ? named : [...cards.keys()],
          PAGE_SIZES.explanations,
          given.page,
        );
        return { ...paging, requirements: items.map((id) => explained(project, id, t)) };
      },
    }),
    tool({
      name: 'ask',
      description: t('mcp.tool.ask'),
      input: z.object({
        text: z.string().trim().min(1).max(MAX_FIELD_LENGTH).describe(t('mcp.argument.text')),
        section,
      }),
      async run(given) {
        const { project } = await load();
        const card = { id: requirementIds(project)(), ...given };
        const added = applyEdits(project, [{ type: 'add-requirements', requirements: [card] }]);
        const { id, findings, ...explanation } = explained(added, card.id, t);
        // Only a placed card has duties.
        const placed = applyEdits(added, placeAsSuggested(added, [cardCalled(added, id)]));
        const { duties, toDo } = explained(placed, id, t);
        return { ...explanation, findings: findings.filter(({ rule }) => rule !== 'unplaced'), duties, toDo };
      },
    }),
    tool({
      name: 'class_page',
      description: t('mcp.tool.class-page'),
      input: z.object({ class: className, page }),
      async run(given) {
        const { project } = await load();
        const contract = contractOf(project, { by: 'class', key: classCalled(project, given.class).id });
        const lines = writeMarkdown(withoutFigures(reportOf(contract, 'contract', t))).split('\n');
        const { items, page: at, pages } = pageOf(lines, PAGE_SIZES.lines, given.page);
        return [...items, ...(pages > 1 ? ['', t('mcp.page', { page: at, count: pages })] : [])].join('\n');
      },
    }),
  ];
  if (code === undefined) return tools;

  const checkCode = tool({
    name: 'check_code',
    description: t('mcp.tool.check-code'),
    input: z.object({ class: className.optional(), page }),
    async run(given) {
      const { project } = await load();
      const holder = given.class ? classCalled(project, given.class) : undefined;
      const notes: string[] = [];
      const note: ToolContext['note'] = (remark) => void notes.push(typeof remark === 'string' ? remark : t(remark));
      const all = (await codeFindings(project, code, { t, note })).findings.filter(
        (each) => !holder || each.class === holder.id,
      );
      const { items, ...paging } = pageOf(all, PAGE_SIZES.findings, given.page);
      return { ...paging, count: all.length, findings: items, notes: notes.slice(-PAGE_SIZES.findings) };
    },
  });
  return [...tools, checkCode];
}
