import { z } from 'zod';
import { analyse } from '../../core/analysis/analyse';
import { assertScopeExists, briefOf, cardsInScope } from '../../core/assistant/brief';
import { classesNamed } from '../../core/assistant/find-class';
import { MAX_FIELD_LENGTH } from '../../core/assistant/limits';
import { readAnswer } from '../../core/assistant/read-answer';
import { contractOf } from '../../core/contract/contract';
import { applyEdits } from '../../core/edits/apply-edits';
import { classById } from '../../core/project/classes';
import { requirementIds } from '../../core/project/ids';
import { linksOf, mainCardOf, searchFor } from '../../core/project/requirements';
import type { LoadedProject } from '../../formats/project/read-project';
import { reportOf } from '../../formats/write/tables/contract-reports';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { appliedJson, applyAnswer } from '../apply-answer';
import { briefScopeOf } from '../brief-scope';
import { codeFindings } from '../code/code-findings';
import type { CommandContext } from '../command';
import { countsOf, locatedFindings } from '../commands/check';
import { type Explanation, explanationOf } from '../explanation';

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

function explained(project: Project, id: string, t: Translator): Explanation & { suggestedName?: string } {
  const card = analyse(project).cards.get(id);
  if (!card) throw new UserError(message('explain.no-such-card', { id, name: project.name }));
  const explanation = explanationOf(project, card, t);
  return { ...explanation, suggestedName: classById(project, explanation.suggested ?? undefined)?.name };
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
        const { changes, leftOut, findings, ...state } = appliedJson(
          await applyAnswer(path, answer, dryRun, context),
          t,
        );
        const { gained, lost } = findings;
        // The agent knows what it proposed. It needs Septet's ids for what is new, and Septet's doubts.
        const news = changes.filter(({ kind, id, doubt }) => (kind === 'added' && id) || doubt);
        const first = <Item>(items: readonly Item[]): Item[] => items.slice(0, PAGE_SIZES.applied);
        return {
          ...state,
          counts: { changes: changes.length, leftOut: leftOut.length, gained: gained.length, lost: lost.length },
          changes: first(changes.length > PAGE_SIZES.applied ? news : changes),
          leftOut: first(leftOut),
          findings: {
            gained: first(gained),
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
        return { ...paging, counts: countsOf(project, all), findings: items.map(({ file, line, ...each }) => each) };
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
        const { id, ...explanation } = explained(
          applyEdits(project, [{ type: 'add-requirements', requirements: [card] }]),
          card.id,
          t,
        );
        return { ...explanation, findings: explanation.findings.filter(({ rule }) => rule !== 'unplaced') };
      },
    }),
    tool({
      name: 'class_page',
      description: t('mcp.tool.class-page'),
      input: z.object({ class: className, page }),
      async run(given) {
        const { project } = await load();
        const contract = contractOf(project, { by: 'class', key: classCalled(project, given.class).id });
        const lines = writeMarkdown(reportOf(contract, 'contract', t)).split('\n');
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
