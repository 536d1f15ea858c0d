import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { strFromU8 } from 'fflate';
import { tooDeepError } from '../outline/outline-of';
import { damagedFileError } from './office-package';

/** Far deeper than any document within the limits, and shallow enough to walk recursively. */
const MAX_DEPTH = 1000;

/** Parses one part of a Word or Excel file. `name` is the file's, for the error. */
export function rootOf(part: Uint8Array | undefined, name: string): XmlElement | undefined {
  try {
    const root = part && parseXml(strFromU8(part)).root;
    if (!root || isWithin(MAX_DEPTH, root)) return root ?? undefined;
  } catch {
    throw damagedFileError(name);
  }
  throw tooDeepError(name);
}

function isWithin(depth: number, { children }: XmlElement): boolean {
  return depth > 0 && children.every((child) => !(child instanceof XmlElement) || isWithin(depth - 1, child));
}

/** A tag without its namespace prefix, which each program that writes these files chooses for itself. */
export function tagOf({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

export function childrenOf(parent: XmlElement | undefined, tag?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return tag ? elements.filter((child) => tagOf(child) === tag) : elements;
}

/** Follows a path of tags down from an element. */
export function childAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, tag) => childrenOf(element, tag)[0], parent);
}

/** The outermost descendants with one of these tags. */
export function findAll(parent: XmlElement | undefined, ...tags: string[]): XmlElement[] {
  return childrenOf(parent).flatMap((child) => (tags.includes(tagOf(child)) ? child : findAll(child, ...tags)));
}

/** An attribute by its name without the prefix. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key === name || key.endsWith(`:${name}`))?.[1];
}

/** A switch such as `<strike/>` is on unless its value says otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  return !!element && !/^(?:0|false|off)$/.test(attributeOf(element, 'val') ?? '');
}

/** The text under an element, with a space between its paragraphs. */
export function wordsOf(element: XmlElement): string {
  if (/^(?:t|delText)$/.test(tagOf(element))) return element.text;
  return childrenOf(element).map(wordsOf).join('') + (tagOf(element) === 'p' ? ' ' : '');
}
