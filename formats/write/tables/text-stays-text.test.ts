import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import Papa from 'papaparse';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { expect, test } from 'vitest';
import { type Contract, contractOf } from '../../../core/contract/contract';
import { translators } from '../../../messages/translator';
import { awkwardText } from '../../../tests/samples/awkward-text';
import { projectWith } from '../../../tests/samples/project-with';
import { writeReviewPage } from '../../review/write-review-page';
import { clipboardTable } from './clipboard-table';
import { pastable, reportOf, sheetOf, sheetsOf, TABLES, type TableName } from './contract-reports';
import { writeCsv } from './write-csv';
import { figureSourcesOf, writeHtml } from './write-html';
import { writeMarkdown } from './write-markdown';
import { writeXlsx } from './write-xlsx';

const t = translators.en;
const PAGES = ['contract', 'placement'] as const;
const TICKETS = ['tickets', 'feature-tickets'] as const;
const FORMULA = /^\s*[=+\-@]/;
const lineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** The text in every place where a user's words can be. */
function contractWith(text: string): Contract {
  const waivers = [{ rule: 'off-the-tree', reason: text }];
  const needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;
  const card = {
    needs,
    id: text,
    text,
    title: text,
    section: text,
    symbol: 'Kills',
    type: text,
    value: text,
    tags: [text],
    waivers,
    placedIn: 'record',
  };
  const project = projectWith([card, { id: 'other', text, title: text, needs }, { id: 'detail', text, partOf: text }], {
    name: text,
    severities: { 'stale-waiver': 'off', 'duplicate-requirement': 'off' },
    classes: [
      { id: 'record', base: 'PlayerState', name: text, owner: text, purpose: text, folder: text },
      { id: 'mode', base: 'GameMode', name: 'AMode', roster: { PlayerStateClass: 'record' } },
      { id: 'hud', base: 'HUD', name: text, blueprint: true },
    ],
    maps: [{ id: 'map', name: text, mode: 'mode' }],
    links: [{ from: 'other', to: text, kind: 'reads' }],
    signatures: [{ id: 's', owner: text, name: text, date: '2026-01-05', covers: [] }],
  });
  return contractOf(project);
}

const forAnyText = (check: (text: string) => void | Promise<void>, numRuns: number) =>
  fc.assert(
    fc.asyncProperty(awkwardText, async (text) => check(text)),
    { seed: 11, numRuns },
  );

const nodesOf = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])];

function wordsOf(node: Nodes): string {
  if (node.type === 'html') return node.value === '<br>' ? '\n' : `(markup: ${node.value})`;
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(wordsOf).join('') : '';
}

const markdownNodes = (markdown: string) =>
  nodesOf(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));

type HtmlNode = DefaultTreeAdapterTypes.Node;
const elementsOf = (node: HtmlNode): HtmlNode[] => [
  node,
  ...('childNodes' in node ? node.childNodes.flatMap(elementsOf) : []),
];
const textOf = (node: HtmlNode): string =>
  elementsOf(node)
    .map((each) => ('value' in each ? each.value : each.nodeName === 'br' ? '\n' : ''))
    .join('');
const textsOf = (html: string, tag: string): string[] =>
  elementsOf(parse(html))
    .filter(({ nodeName }) => nodeName === tag)
    .map(textOf);

const markdownWith = (text: string, table: TableName) =>
  markdownNodes(writeMarkdown(reportOf(contractWith(text), table, t)));

/** The markup other than tables and line breaks, which is the same whatever the text. */
const structureOf = (nodes: Nodes[]): string[] =>
  nodes.flatMap((node) => {
    if (node.type === 'html') return node.value === '<br>' ? [] : node.value;
    return /^(?:text|strong|inlineCode|link|tableRow|tableCell)$/.test(node.type) ? [] : node.type;
  });

test.each(PAGES)('in the %s as Markdown, text stays text', (table) => {
  const plain = structureOf(markdownWith('Plain words', table));
  expect(plain.filter((type) => /emphasis|delete|image|blockquote/.test(type))).toEqual([]);
  return forAnyText((text) => {
    const nodes = markdownWith(text, table);
    const cells = nodes.filter(({ type }) => type === 'tableCell').map(wordsOf);
    const said = lineFeeds(text);
    expect(wordsOf(nodes[1] as Nodes)).toBe(`${said}: ${table === 'contract' ? 'team contract' : table}`);
    expect(cells.filter((cell) => cell === said).length).toBeGreaterThanOrEqual(table === 'contract' ? 9 : 2);
    const phrases = table === 'contract' ? ['Waived (off-the-tree): ', 'detail '] : ['other '];
    for (const phrase of phrases) expect(cells.join()).toContain(phrase + said);
    expect(structureOf(nodes)).toEqual(plain);
  }, 60);
});

test.each(PAGES)('in the %s as a web page, text stays text and adds no element', (table) => {
  const pageOf = (text: string) => {
    const report = reportOf(contractWith(text), table, t);
    const figures = figureSourcesOf(report).map((source) => ({ source, svg: `<svg><text>${text}</text></svg>` }));
    return writeHtml(report, figures, t);
  };
  const tagsOf = (html: string) => new Set(elementsOf(parse(html)).map(({ nodeName }) => nodeName));
  const plain = tagsOf(pageOf('Plain words'));
  return forAnyText((text) => {
    const page = pageOf(text);
    const cells = textsOf(page, 'td').filter((cell) => cell === lineFeeds(text));
    expect(cells.length).toBeGreaterThanOrEqual(table === 'contract' ? 9 : 2);
    expect(textsOf(page, 'title')).toEqual([`${lineFeeds(text)}: ${table === 'contract' ? 'team contract' : table}`]);
    expect(textsOf(page, 'script')).toHaveLength(1);
    expect([...tagsOf(page)].filter((tag) => !plain.has(tag))).toEqual([]);
  }, 40);
});

test.each(TICKETS)('in the %s as Markdown, text stays text', (table) => {
  const plain = structureOf(markdownWith('Plain words', table));
  return forAnyText((text) => {
    const nodes = markdownWith(text, table);
    const criteria = nodes.filter(({ type }) => type === 'listItem').map(wordsOf);
    expect(criteria.join()).toContain(lineFeeds(`detail ${text} · Detail of ${text}`));
    expect(structureOf(nodes)).toEqual(plain);
  }, 40);
});

test.each(TICKETS)('in the %s for Jira, text stays text and adds no markup', (table) => {
  const descriptionWith = (text: string) => String(sheetOf(contractWith(text), table, t).rows[0]?.cells[4]);
  const markupOf = (wiki: string) => wiki.replace(/\\.|&#\d+;|\{\{|\}\}/g, '').match(/^h\d\.|[\\*{}[\]|^~+!#\n]/gm);
  const unescaped = (wiki: string) =>
    wiki.replace(/\\(.)|&#(\d+);|&amp;/g, (_, mark, code) => mark ?? (code ? String.fromCharCode(code) : '&'));
  const plain = markupOf(descriptionWith('Plain words'));
  return forAnyText((text) => {
    const description = descriptionWith(text);
    expect(unescaped(description)).toContain(`detail ${text}`.replace(/\s+/g, ' '));
    expect(markupOf(description)).toEqual(plain);
  }, 60);
});

test('on the review page, text stays text and adds no element or attribute', () => {
  const pageOf = (text: string) => {
    const { project } = contractWith(text);
    const comments = [{ id: 'c', of: 'card', on: text, author: text, date: '2026-01-05', text }] as const;
    const classes = project.classes.map((each) => ({ ...each, purpose: text }));
    return writeReviewPage({ ...project, classes, comments: [...comments] }, text, t).contents;
  };
  const markupOf = (html: string) =>
    elementsOf(parse(html)).flatMap((node) => [
      node.nodeName,
      ...('attrs' in node ? node.attrs.map(({ name }) => name) : []),
    ]);
  const plain = new Set(markupOf(pageOf('Plain words')));
  return forAnyText((text) => {
    const page = pageOf(text);
    const [data = '', ...scripts] = textsOf(page, 'script');
    for (const tag of ['h2', 'span', 'strong', 'option']) expect(textsOf(page, tag)).toContain(lineFeeds(text));
    expect(textsOf(page, 'p')).toContain(lineFeeds(text.trim()));
    expect(JSON.parse(data).subjects[1].about).toMatchObject({ on: text, quote: text, seenIn: { name: text } });
    expect(scripts).toHaveLength(1);
    expect(markupOf(page).filter((name) => !plain.has(name))).toEqual([]);
  }, 60);
});

test('in CSV, text stays text and no cell is a formula', () =>
  forAnyText((text) => {
    const [contract = [], ...others] = TABLES.map(
      (table) =>
        Papa.parse<string[]>(writeCsv(sheetOf(contractWith(text), table, t)), { delimiter: ',', newline: '\r\n' }).data,
    );
    const [id, , requirement, owner] = contract[1] ?? [];
    const isGuarded = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/.test(text);
    expect([id, requirement, owner]).toEqual(Array(3).fill(isGuarded ? `'${text}` : text));
    expect([contract, ...others].flat(2).filter((cell) => FORMULA.test(cell))).toEqual([]);
  }, 150));

test('in a workbook, text stays text and no cell is a formula', () =>
  forAnyText(async (text) => {
    const parts = unzipSync(await writeXlsx(text, sheetsOf(contractWith(text), 'contract', t)));
    const xmlOf = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
    const strings = textsOf(xmlOf('xl/sharedStrings.xml'), 'si').map((each) =>
      each.replace(/_x([0-9A-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
    );
    const sheet = xmlOf('xl/worksheets/sheet1.xml');
    expect(strings[Number(/<c r="C2"[^>]* t="s"><v>(\d+)</.exec(sheet)?.[1])]).toBe(lineFeeds(text));
    expect(sheet).not.toMatch(/<f[ >]/);
  }, 20));

test('on the clipboard, text stays text and no pasted cell is a formula', () =>
  forAnyText((text) => {
    const { html, text: markdown } = clipboardTable(pastable(sheetOf(contractWith(text), 'contract', t)));
    const cells = textsOf(html, 'td');
    expect(cells[2]?.replace(/^\u2060/, '')).toBe(lineFeeds(text));
    expect(cells.filter((cell) => FORMULA.test(cell))).toEqual([]);
    expect(markdownNodes(markdown).map(wordsOf)).toContain(lineFeeds(text));
  }, 60));
