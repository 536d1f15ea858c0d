import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import type { LeftOutReason } from '../../core/cards/draft';
import { LIMITS } from '../../core/cards/limits';
import { tooDeep } from './outline/outline-of';

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** Throws at the nesting limit, since parsing time grows with the square of the depth. */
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

/**
 * Returns the `article` or `main` element if it holds most of the text, since the rest is then the site's navigation.
 */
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

/** Finds the outermost descendants with one of these tags, without searching nested tables. */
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

/** Returns the reason to leave an element out of the design, such as a wiki's menu or footer, or struck-out text. */
export function reasonToLeaveOut(element: HtmlElement): LeftOutReason | undefined {
  const { tagName } = element;
  if (/^(?:s|del|strike)$/.test(tagName) || /line-through/.test(attribute(element, 'style'))) return 'struck';
  if (/^(?:html|body|main|article|h\d)$/.test(tagName)) return undefined;
  if (tagName === 'header' && within(element, 'h1', 'h2', 'h3').length === 0) return 'page-header';
  const names = [tagName, attribute(element, 'role'), attribute(element, 'class')];
  // Site generators derive a section's id from its heading, and "Navigation" may be a real heading.
  if (tagName !== 'section') names.push(attribute(element, 'id'));
  return FURNITURE.find(([pattern]) => pattern.test(names.join(' ')))?.[1];
}

/** The style overrides the tag, because Google Docs wraps copied text in a `b` with a normal font weight. */
export function boldnessOf(element: HtmlElement): boolean | undefined {
  const weight = /(?:^|[; ])font-weight: ?(\w+)/.exec(attribute(element, 'style'))?.[1];
  if (weight) return weight.startsWith('bold') || Number(weight) >= 600;
  return /^(?:b|strong|th|dt|summary|caption)$/.test(element.tagName) || undefined;
}

/**
 * Word and Google Docs export lists without nesting, and state each item's level in an attribute. The result counts
 * from 0.
 */
export function statedLevelOf(element: HtmlElement): number | undefined {
  const level = /mso-list: ?l\d+ level(\d)/.exec(attribute(element, 'style'))?.[1];
  if (level) return Number(level) - 1;
  const exported = /\blst-kix_\w+-(\d)\b/.exec(attribute(element, 'class'))?.[1];
  return exported ? Number(exported) : undefined;
}
