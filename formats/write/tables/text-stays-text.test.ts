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
import { clipboardTable } from './clipboard-table';
import { pastable, reportOf, sheetOf, sheetsOf, TABLES } from './contract-reports';
import { writeCsv } from './write-csv';
import { writeHtml } from './write-html';
import { writeMarkdown } from './write-markdown';
import { writeXlsx } from './write-xlsx';

const t = translators.en;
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
    section: text,
    type: text,
    value: text,
    tags: [text],
    waivers,
    placedIn: 'record',
  };
  const project = projectWith([card, { id: 'other', text, needs }], {
    name: text,
    severities: { 'stale-waiver': 'off', 'duplicate-requirement': 'off' },
    classes: [{ id: 'record', base: 'PlayerState', name: text, owner: text }],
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

test.each(TABLES)('in the %s as Markdown, text stays text', (table) =>
  forAnyText((text) => {
    const nodes = markdownNodes(writeMarkdown(reportOf(contractWith(text), table, t)));
    const cells = nodes.filter(({ type }) => type === 'tableCell').map(wordsOf);
    const said = lineFeeds(text);
    expect(wordsOf(nodes[1] as Nodes)).toBe(`${said}: ${table === 'contract' ? 'team contract' : table}`);
    expect(cells.filter((cell) => cell === said).length).toBeGreaterThanOrEqual(table === 'contract' ? 9 : 2);
    expect(cells).toContain(
      table === 'contract' ? lineFeeds(`Waived (off-the-tree): ${text}`) : lineFeeds(`other ${text}`),
    );
    expect(nodes.filter(({ type }) => /emphasis|delete|image|^code|blockquote/.test(type))).toEqual([]);
    expect(nodes.filter((node) => node.type === 'html' && node.value !== '<br>')).toEqual([]);
  }, 60),
);

test('on the web page, text stays text and adds no element', () => {
  const pageOf = (text: string) =>
    writeHtml(
      reportOf(contractWith(text), 'contract', t),
      [{ title: text, svg: `<svg><text>${text}</text></svg>` }],
      t,
    );
  const tagsOf = (html: string) => new Set(elementsOf(parse(html)).map(({ nodeName }) => nodeName));
  const plain = tagsOf(pageOf('Plain words'));
  return forAnyText((text) => {
    const page = pageOf(text);
    expect(textsOf(page, 'td').filter((cell) => cell === lineFeeds(text)).length).toBeGreaterThanOrEqual(9);
    expect(textsOf(page, 'title')).toEqual([`${lineFeeds(text)}: team contract`]);
    expect(textsOf(page, 'script')).toHaveLength(1);
    expect([...tagsOf(page)].filter((tag) => !plain.has(tag))).toEqual([]);
  }, 60);
});

test('in CSV, text stays text and no cell is a formula', () =>
  forAnyText((text) => {
    const [contract = [], placement = []] = TABLES.map(
      (table) =>
        Papa.parse<string[]>(writeCsv(sheetOf(contractWith(text), table, t)), { delimiter: ',', newline: '\r\n' }).data,
    );
    const [id, , requirement, owner] = contract[1] ?? [];
    const isGuarded = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/.test(text);
    expect([id, requirement, owner]).toEqual(Array(3).fill(isGuarded ? `'${text}` : text));
    expect([...contract, ...placement].flat().filter((cell) => FORMULA.test(cell))).toEqual([]);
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
