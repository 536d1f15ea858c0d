import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { tooDeepError } from '../outline/outline-of';

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** Throws at the nesting limit, since parsing time grows with the square of the depth. */
export function parseHtml(html: string, name: string): HtmlNode[] {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (): void => {
      if (++depth > DOCUMENT_LIMITS.nesting + 10) throw tooDeepError(name);
    },
    onItemPop: (): void => void depth--,
  };
  return parse(html, { treeAdapter }).childNodes;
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
export function descendants(element: HtmlElement, ...tags: string[]): HtmlElement[] {
  return element.childNodes.filter(isElement).flatMap((child) => {
    if (tags.includes(child.tagName)) return [child];
    return child.tagName === 'table' ? [] : descendants(child, ...tags);
  });
}
