import { LINK_KINDS, type Link, type LinkKind, linkKey } from '../../../schemas/link';
import { quoted, titled } from './literal';
import type { Box, Sheet } from './sheet';
import { ALARM, GROUND, indented, remarkNode, settings, styleOf } from './syntax';

const ARROWS: Readonly<Record<LinkKind, string>> = { reads: '-.->', writes: '==>', calls: '-->' };

interface Edge {
  readonly line: string;
  readonly broken: boolean;
}

interface Graph {
  readonly nodes: readonly string[];
  readonly edges: readonly Edge[];
}

type Joined = Link & { readonly broken: boolean };

/** Who reads, writes and calls whom: card by card while that can be read, else class by class. */
export function links(sheet: Sheet): string[] {
  const { project, analysis, t } = sheet;
  const drawn = new Set(sheet.cards.map(({ requirement }) => requirement.id));
  const isInPlay = (id: string): boolean => project.requirements.has(id) && !project.requirements.get(id)?.skip;
  const broken = new Set(
    analysis.findings.flatMap(({ link, severity }) => (link && severity !== 'info' ? linkKey(link) : [])),
  );
  const joined = project.links
    .filter(({ from, to }) => isInPlay(from) && isInPlay(to) && (drawn.has(from) || drawn.has(to)))
    .map((link) => ({ ...link, broken: broken.has(linkKey(link)) }));

  const { nodes, edges } =
    sheet.first(joined, sheet.room.cards).more > 0 ? byClass(sheet, joined) : byCard(sheet, joined);
  const alarming = edges.flatMap((edge, index) => (edge.broken ? index : []));
  return [
    'flowchart LR',
    settings({ flowchart: { nodeSpacing: 16, rankSpacing: 50, padding: 8, wrappingWidth: 300 } }),
    ...indented([
      ...(joined.length > 0 ? nodes : remarkNode('none', t('diagrams.links.none'))),
      ...edges.map(({ line }) => line),
      ...(alarming.length > 0 ? [`linkStyle ${alarming.join(',')} stroke:${ALARM}`] : []),
    ]),
  ];
}

function node(sheet: Sheet, key: string, box: Box | undefined, ...lines: string[]): string[] {
  const title = box ? sheet.name(box.holder.name) : sheet.t('diagrams.lane.unplaced');
  return [`${key}(${titled(title, ...lines)})`, `style ${key} ${box ? styleOf(box.facts.family) : GROUND}`];
}

function byCard(sheet: Sheet, joined: readonly Joined[]): Graph {
  const ends = new Set(joined.flatMap(({ from, to }) => [from, to]));
  const keys = new Map([...ends].map((id, index) => [id, `r${index + 1}`]));
  const nodes = [...keys].flatMap(([id, key]) => {
    const card = sheet.analysis.cards.get(id);
    return card ? node(sheet, key, sheet.boxOf(id), sheet.label(card, 100)) : [];
  });
  const edges = joined.map(({ from, to, kind, broken }) => {
    const label = `${broken ? '✕ ' : ''}${sheet.t(`link.${kind}`)}`;
    return { line: `${keys.get(from)} ${ARROWS[kind]}|${quoted(label)}| ${keys.get(to)}`, broken };
  });
  return { nodes, edges };
}

function byClass(sheet: Sheet, joined: readonly Joined[]): Graph {
  const { t } = sheet;
  const keyOf = (id: string): string => sheet.boxOf(id)?.key ?? 'unplaced';
  const bundles = new Map<string, { from: string; to: string; links: Joined[] }>();
  for (const link of joined) {
    const [from, to] = [keyOf(link.from), keyOf(link.to)];
    if (!bundles.get(`${from} ${to}`)?.links.push(link)) bundles.set(`${from} ${to}`, { from, to, links: [link] });
  }
  const across = [...bundles.values()].filter(({ from, to }) => from !== to);
  const busiest = sheet.first(
    across.toSorted((a, b) => b.links.length - a.links.length),
    sheet.room.classes / 2,
  ).shown;

  const edges = busiest.map(({ from, to, links }) => {
    const counts = LINK_KINDS.map((kind) => ({ kind, count: links.filter((link) => link.kind === kind).length }));
    const label = counts.filter(({ count }) => count > 0).map(({ kind, count }) => `${t(`link.${kind}`)} ${count}`);
    const faults = links.filter(({ broken }) => broken).length;
    return {
      line: `${from} -->|${quoted([...label, faults > 0 ? `✕ ${faults}` : ''].join('\n'))}| ${to}`,
      broken: faults > 0,
    };
  });
  const used = new Set(busiest.flatMap(({ from, to }) => [from, to]));
  const shown = busiest.reduce((sum, { links }) => sum + links.length, 0);
  const nodes = [
    ...sheet.allBoxes.flatMap((box) => (used.has(box.key) ? node(sheet, box.key, box) : [])),
    ...(used.has('unplaced') ? node(sheet, 'unplaced', undefined) : []),
    ...remarkNode('summary', t('diagrams.links.by-class', { shown, total: joined.length })),
  ];
  return { nodes, edges };
}
