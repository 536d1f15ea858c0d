import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import type { LeftOutReason } from '../../core/cards/draft';
import { LIMITS } from '../../core/cards/limits';
import { tooDeep } from './outline/outline-of';

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** Stops at the limit, since the parser's work grows with the square of the depth. */
export function parseHtml(html: string, name: string): HtmlNode[] {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (): void => {
      if (++depth > LIMITS.nesting + 10) throw tooDeep(name);
    },
    onItemPop: (): void => void depth--,
  };
  return parse(html, { treeAdapter }).childNodes;
}

/** A wiki's page marks its content, and all around that is the site's. */
export function contentOf(nodes: readonly HtmlNode[]): readonly HtmlNode[] {
  const bodies = nodes.filter(isElement).flatMap((root) => within(root, 'body'));
  const marked = ['article', 'main'].map((tag) => bodies.flatMap((body) => within(body, tag)));
  const size = (elements: readonly HtmlElement[]): number =>
    elements.flatMap((each) => within(each, 'p', 'li')).reduce((sum, each) => sum + textOf(each).length, 0);
  return marked.find((found) => found.length === 1 && size(found) > size(bodies) / 2) ?? nodes;
}

export function isElement(node: HtmlNode): node is HtmlElement {
  return 'tagName' in node;
}

export function attribute({ attrs }: HtmlElement, name: string): string {
  return attrs.find((each) => each.name === name)?.value ?? '';
}

export function textOf(node: HtmlNode): string {
  if (isElement(node)) return node.tagName === 'br' ? '\n' : node.childNodes.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

/** The elements with one of these tags under this one, but not under each other or in an inner table. */
export function within(element: HtmlElement, ...tags: string[]): HtmlElement[] {
  return element.childNodes.filter(isElement).flatMap((child) => {
    if (tags.includes(child.tagName)) return [child];
    return child.tagName === 'table' ? [] : within(child, ...tags);
  });
}

const UNSEEN = new Set(['head', 'script', 'style', 'template', 'noscript', 'svg', 'iframe', 'select', 'object']);

export function isUnseen(element: HtmlElement): boolean {
  return (
    UNSEEN.has(element.tagName) ||
    element.attrs.some(({ name, value }) => name === 'hidden' || (name === 'aria-hidden' && value === 'true')) ||
    /display: ?none|mso-list: ?ignore/i.test(attribute(element, 'style')) ||
    /\b(?:headerlink|mw-editsection|gutter|footnote-ref)\b/.test(attribute(element, 'class'))
  );
}

const FURNITURE: readonly (readonly [RegExp, LeftOutReason])[] = [
  [
    /(?:^| )(?:nav|navigation|navbar|sidebar|toc(?:-macro)?|table[-_]of[-_]contents|breadcrumbs?(?:-section)?|msotoc\d)(?: |$)/i,
    'contents',
  ],
  [
    /(?:^| )(?:(?:site-|page-|post-)?footer|contentinfo|banner|site-header|page-metadata|post-meta)(?: |$)/i,
    'page-header',
  ],
  [/(?:^| )(?:comments|msocommenttext)(?: |$)/i, 'comment'],
  [/(?:^| )(?:figcaption|msocaption)(?: |$)/i, 'image'],
];

/** Why an element is no part of the design, if it is none: a wiki's menus and footers, or struck-out words. */
export function reasonToLeaveOut(element: HtmlElement): LeftOutReason | undefined {
  const { tagName } = element;
  if (/^(?:s|del|strike)$/.test(tagName) || /line-through/.test(attribute(element, 'style'))) return 'struck';
  if (/^(?:html|body|main|article|h\d)$/.test(tagName)) return undefined;
  if (tagName === 'header' && within(element, 'h1', 'h2', 'h3').length === 0) return 'page-header';
  const names = [tagName, attribute(element, 'role'), attribute(element, 'class')];
  // A generator names each section for its heading, and "Navigation" may well be one.
  if (tagName !== 'section') names.push(attribute(element, 'id'));
  return FURNITURE.find(([pattern]) => pattern.test(names.join(' ')))?.[1];
}

/** Google Docs wraps all that it copies in a `b` whose style takes the boldness back. */
export function boldnessOf(element: HtmlElement): boolean | undefined {
  const weight = /(?:^|[; ])font-weight: ?(\w+)/.exec(attribute(element, 'style'))?.[1];
  if (weight) return weight.startsWith('bold') || Number(weight) >= 600;
  return /^(?:b|strong|th|dt|summary|caption)$/.test(element.tagName) || undefined;
}

/** The level, from 0, of a list item that Word or Google Docs wrote flat. */
export function statedLevelOf(element: HtmlElement): number | undefined {
  const level = /mso-list: ?l\d+ level(\d)/.exec(attribute(element, 'style'))?.[1];
  if (level) return Number(level) - 1;
  const exported = /\blst-kix_\w+-(\d)\b/.exec(attribute(element, 'class'))?.[1];
  return exported ? Number(exported) : undefined;
}
