import type { LeftOutReason } from '../../../core/import/draft';
import { attribute, descendants, type HtmlElement, type HtmlNode, isElement, textOf } from './html-tree';

/**
 * Returns the `article` or `main` element if it holds most of the text, since the rest is then the site's navigation.
 */
export function contentOf(nodes: readonly HtmlNode[]): { content: readonly HtmlNode[]; surroundings: string } {
  const bodies = nodes.filter(isElement).flatMap((root) => descendants(root, 'body'));
  const marked = ['article', 'main'].map((tag) => bodies.flatMap((body) => descendants(body, tag)));
  const size = (elements: readonly HtmlElement[]): number =>
    elements.flatMap((each) => descendants(each, 'p', 'li')).reduce((sum, each) => sum + textOf(each).length, 0);
  const [content] = marked.find((found) => found.length === 1 && size(found) > size(bodies) / 2) ?? [];
  if (!content) return { content: nodes, surroundings: '' };
  const textAround = (node: HtmlNode): string => {
    if (!isElement(node)) return textOf(node);
    return node === content || isInvisible(node) ? '' : node.childNodes.map(textAround).join(' ');
  };
  return { content: [content], surroundings: bodies.map(textAround).join(' ') };
}

const CLASS_RULE = /(?<=^|[{};])([^{};]+)\{([^{}]*)\}/g;
const LOOK = /(?<![\w-])(?:text-decoration(?:-line)?|font-weight|font-size) ?:[^;]*/g;
/** Notion and others draw a line through a to-do that is done, which does not withdraw it. */
const DONE = /checked|done|complete/i;

/** Google Docs and Word state bold, size and strikethrough in classes. This copies them into each element's style. */
export function applyClassStyles(nodes: readonly HtmlNode[], html: string): void {
  if (!/<style/i.test(html)) return;
  const roots = nodes.filter(isElement);
  const sheets = roots.flatMap((root) => descendants(root, 'style')).map(textOf);
  const looks = new Map<string, string[]>();
  for (const [, selectors = '', body = ''] of sheets
    .join('')
    .replace(/\/\*[^*]*\*\/|<!--|-->/g, '')
    .matchAll(CLASS_RULE)) {
    for (const selector of selectors.split(',')) {
      const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name && !DONE.test(name)) looks.set(name, [...(body.match(LOOK) ?? []), ...(looks.get(name) ?? [])]);
    }
  }
  const apply = (element: HtmlElement): void => {
    const inherited = attribute(element, 'class')
      .split(/\s+/)
      .flatMap((name) => looks.get(name) ?? []);
    // `attribute` finds the first of a name, and the first declaration in it wins.
    if (inherited.length > 0)
      element.attrs.unshift({ name: 'style', value: [attribute(element, 'style'), ...inherited].join(';') });
    element.childNodes.filter(isElement).forEach(apply);
  };
  roots.forEach(apply);
}

const INVISIBLE_TAG = /^(?:head|script|style|template|noscript|select|rt|rp|ac:(?:parameter|task-(?:id|uuid|status)))$/;
/** The icons, buttons and marks that Confluence, Notion, GitHub, MediaWiki, Obsidian and Word add to the text. */
const CONTROL_CLASS =
  /(?:^| )(?:headerlink|gutter|footnote-(?:back)?ref|sr-only|icon|aui-icon|expand-control-icon|markdown-alert-title|callout-icon|mw-(?:editsection|jump-link|cite-backlink)|mwe-math-fallback-image-\w+|mso(?:comanchor|commentreference))(?: |$)/i;
/** The links between a text and its comments or footnotes, in pages from Google Docs and Word. */
const NOTE_LINK = /^#(?:cmnt|ftnt|_ftn|_edn|_msocom|_msoanchor)/;

/** Whether an element holds none of the author's words, so that it need not be listed as left out. */
export function isInvisible(element: HtmlElement): boolean {
  return (
    INVISIBLE_TAG.test(element.tagName) ||
    attribute(element, 'aria-hidden') === 'true' ||
    /mso-list: ?ignore/i.test(attribute(element, 'style')) ||
    CONTROL_CLASS.test(attribute(element, 'class')) ||
    NOTE_LINK.test(attribute(element, 'href'))
  );
}

function isHidden(element: HtmlElement): boolean {
  const isUnseen =
    element.attrs.some(({ name }) => name === 'hidden') || /display: ?none/i.test(attribute(element, 'style'));
  // MediaWiki hides a formula's MathML behind a picture of it.
  return isUnseen && descendants(element, 'math').length === 0;
}

/** Google Docs ends a page with its comments, each in a box that starts with a link back to the text. */
function isGoogleComment(element: HtmlElement): boolean {
  const link = element.childNodes.find(isElement)?.childNodes.find(isElement);
  return element.tagName === 'div' && !!link && attribute(link, 'href').startsWith('#cmnt_ref');
}

/** Confluence ends a page with its attachments and comments, each in a section whose title has that id. */
function confluenceSectionOf(element: HtmlElement): string {
  const [title] = /\bpageSection\b/.test(attribute(element, 'class')) ? descendants(element, 'h2') : [];
  return title ? attribute(title, 'id') : '';
}

const PAGE_CHROME: readonly (readonly [RegExp, LeftOutReason])[] = [
  [
    /(?:^| )(?:nav|navigation|navbar|sidebar|toc(?:-macro)?|table[-_]of[-_]contents|breadcrumbs?(?:-section)?|msotoc\d|navbox|catlinks|mw-navigation|hatnote)(?: |$)/i,
    'contents',
  ],
  [
    /(?:^| )(?:(?:site-|page-|post-)?footer|contentinfo|banner|site-header|page-metadata|post-meta|printfooter|sitesub)(?: |$)/i,
    'page-header',
  ],
  [/(?:^| )(?:comments|msocomtxt|msocommenttext)(?: |$)/i, 'comment'],
  [/(?:^| )(?:figcaption|msocaption|thumbcaption)(?: |$)|^(?:img|svg|iframe|object|video|ac:image) /i, 'image'],
  [/^(?:span|ol) .*\breferences\b|^div .*pageSection.* attachments /, 'reference'],
  [/^table .*\bproperties\b|(?:^| )status-macro /, 'column'],
  [/(?:^| )(?:ac:placeholder|text-placeholder|msoplaceholdertext) /i, 'no-words'],
  [/^ac:plain-text-body /, 'code'],
];

/** Returns the reason to leave an element out of the design, such as a wiki's menu or footer, or struck-out text. */
export function reasonToLeaveOut(element: HtmlElement): LeftOutReason | undefined {
  const { tagName } = element;
  if (/^(?:s|del|strike)$/.test(tagName) || /line-through/.test(attribute(element, 'style'))) return 'struck';
  if (isHidden(element)) return 'hidden';
  if (isGoogleComment(element)) return 'comment';
  if (/^(?:html|body|main|article|h\d)$/.test(tagName)) return undefined;
  if (tagName === 'header' && descendants(element, 'h1', 'h2', 'h3').length === 0) return 'page-header';
  const names = [tagName, attribute(element, 'role'), attribute(element, 'class'), confluenceSectionOf(element)];
  // Site generators derive a section's id from its heading, and "Navigation" may be a real heading.
  if (tagName !== 'section') names.push(attribute(element, 'id'));
  return PAGE_CHROME.find(([pattern]) => pattern.test(names.join(' ')))?.[1];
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
