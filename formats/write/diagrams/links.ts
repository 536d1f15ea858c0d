import { flowOf } from '../../../core/flow/flow';
import { openProblems } from '../../../core/rules/finding';
import { LINK_KINDS, type Link, type LinkKind, linkKey } from '../../../schemas/link';
import type { Severity } from '../../../schemas/project';
import { type DiagramClass, type DiagramContext, MARKS } from './diagram-context';
import {
  ERROR_COLOUR,
  indented,
  initDirective,
  NEUTRAL_STYLE,
  noteNode,
  quoted,
  styleOf,
  titled,
  WARNING_COLOUR,
} from './mermaid-syntax';

const ARROWS: Readonly<Record<LinkKind, string>> = { reads: '-.->', writes: '==>', calls: '-->' };

/** Worst first. */
const PROBLEM_COLOURS = [
  ['error', ERROR_COLOUR],
  ['warning', WARNING_COLOUR],
] as const;

interface LinkEdge {
  readonly line: string;
  readonly severity: Severity | undefined;
}

interface LinkGraph {
  readonly nodes: readonly string[];
  readonly edges: readonly LinkEdge[];
}

/** A link with the severity of its worst problem that is not waived. */
type CheckedLink = Link & Pick<LinkEdge, 'severity'>;

/** Draws the links between cards, or their totals between classes if there are too many to read. */
export function links(context: DiagramContext): string[] {
  const { project, analysis, feature, t } = context;
  const drawn = new Set(context.cards.map(({ requirement }) => requirement.id));
  const isActive = (id: string): boolean => project.requirements.has(id) && !project.requirements.get(id)?.skip;
  const severityOf = (link: Link): Severity | undefined => {
    const card = analysis.cards.get(link.from);
    return card && openProblems(card).find((each) => each.link && linkKey(each.link) === linkKey(link))?.severity;
  };
  const checkedLinks = (feature ? flowOf(project, feature).wires.map(({ link }) => link) : project.links)
    .filter(({ from, to }) => isActive(from) && isActive(to) && (drawn.has(from) || drawn.has(to)))
    .map((link) => ({ ...link, severity: severityOf(link) }));

  const { nodes, edges } =
    context.first(checkedLinks, context.limits.cards).more > 0
      ? byClass(context, checkedLinks)
      : byCard(context, checkedLinks);
  const edgeStyles = PROBLEM_COLOURS.flatMap(([severity, colour]) => {
    const indices = edges.flatMap((edge, index) => (edge.severity === severity ? index : []));
    return indices.length > 0 ? `linkStyle ${indices.join(',')} stroke:${colour}` : [];
  });
  return [
    'flowchart LR',
    initDirective({ flowchart: { nodeSpacing: 16, rankSpacing: 32, padding: 8, wrappingWidth: 200 } }),
    ...indented([
      ...(checkedLinks.length > 0 ? nodes : noteNode('none', t('diagrams.links.none'))),
      ...edges.map(({ line }) => line),
      ...edgeStyles,
    ]),
  ];
}

function node(context: DiagramContext, key: string, box: DiagramClass | undefined, ...lines: string[]): string[] {
  const title = box ? context.name(box.holder.name) : context.t('contract.unplaced');
  return [`${key}(${titled(title, ...lines)})`, `style ${key} ${box ? styleOf(box.facts.family) : NEUTRAL_STYLE}`];
}

function byCard(context: DiagramContext, checkedLinks: readonly CheckedLink[]): LinkGraph {
  const ends = new Set(checkedLinks.flatMap(({ from, to }) => [from, to]));
  const keys = new Map([...ends].map((id, index) => [id, `r${index + 1}`]));
  const nodes = [...keys].flatMap(([id, key]) => {
    const card = context.analysis.cards.get(id);
    return card ? node(context, key, context.boxOf(id), context.label(card, 100)) : [];
  });
  const edges = checkedLinks.map(({ from, to, kind, severity }) => {
    const label = `${MARKS[severity ?? 'info']}${context.t(`link.${kind}`)}`;
    return { line: `${keys.get(from)} ${ARROWS[kind]}|${quoted(label)}| ${keys.get(to)}`, severity };
  });
  return { nodes, edges };
}

function byClass(context: DiagramContext, checkedLinks: readonly CheckedLink[]): LinkGraph {
  const { t } = context;
  const keyOf = (id: string): string => context.boxOf(id)?.key ?? 'unplaced';
  const bundles = new Map<string, { from: string; to: string; links: CheckedLink[] }>();
  for (const link of checkedLinks) {
    const [from, to] = [keyOf(link.from), keyOf(link.to)];
    if (!bundles.get(`${from} ${to}`)?.links.push(link)) bundles.set(`${from} ${to}`, { from, to, links: [link] });
  }
  const across = [...bundles.values()].filter(({ from, to }) => from !== to);
  const busiest = context.first(
    across.toSorted((a, b) => b.links.length - a.links.length),
    context.limits.classes / 2,
  ).shown;

  const edges = busiest.map(({ from, to, links }) => {
    const counts = LINK_KINDS.map((kind) => ({ kind, count: links.filter((link) => link.kind === kind).length }));
    const label = counts.filter(({ count }) => count > 0).map(({ kind, count }) => `${t(`link.${kind}`)} ${count}`);
    const problems = PROBLEM_COLOURS.flatMap(([severity]) => {
      const count = links.filter((link) => link.severity === severity).length;
      return count > 0 ? { severity, text: `${MARKS[severity]}${count}` } : [];
    });
    return {
      line: `${from} -->|${quoted([...label, ...problems.map(({ text }) => text)].join('\n'))}| ${to}`,
      severity: problems[0]?.severity,
    };
  });
  const used = new Set(busiest.flatMap(({ from, to }) => [from, to]));
  const shown = busiest.reduce((sum, { links }) => sum + links.length, 0);
  const nodes = [
    ...context.allBoxes.flatMap((box) => (used.has(box.key) ? node(context, box.key, box) : [])),
    ...(used.has('unplaced') ? node(context, 'unplaced', undefined) : []),
    ...noteNode('summary', t('diagrams.links.by-class', { shown, total: checkedLinks.length })),
  ];
  return { nodes, edges };
}
