import { printParseErrorCode, visit } from 'jsonc-parser';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { JsonPath } from '../../schemas/json';
import { MAX_NESTING } from '../../schemas/project';

/** Both count from 1, as editors do. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

export interface ParsedJson {
  readonly json: unknown;
  /** One for each number that is too long to keep exactly. */
  readonly notices: readonly Message[];
  /** Where a value starts or, if it is missing, where the object that lacks it starts. */
  positionOf(path: JsonPath): TextPosition;
}

/** Mirrors the parsed value, with a node for each property and array element. */
interface PositionNode extends TextPosition {
  /** Its key, if its parent is an object. */
  readonly key: string;
  readonly children: readonly PositionNode[] | undefined;
}

interface OpenContainer {
  /** The keys so far, if it is an object. */
  readonly keys?: Set<string>;
  readonly children: PositionNode[];
}

/** A JSON string cannot hold a line break, so a card's text never matches this. */
const CONFLICT_MARKER = /(?<![^\r\n])(?:<{7}|>{7}|={7}|>{4} ORIGINAL|={4} (?:THEIRS|YOURS))/;

export function positionAt(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Checks and locates in a pass of its own, because `JSON.parse` gives no positions and silently drops a repeated key. */
export function parseJson(text: string, name: string): ParsedJson {
  const at = (offset: number): TextPosition & { name: string } => ({ name, ...positionAt(text, offset) });
  const marker = CONFLICT_MARKER.exec(text);
  if (marker) throw new UserError(message('project-file.conflict-markers', at(marker.index)));

  const notices: Message[] = [];
  const open: OpenContainer[] = [];
  let root: PositionNode | undefined;
  let key = '';

  const add = (line: number, column: number, children?: PositionNode[]): void => {
    const node = { key, line: line + 1, column: column + 1, children };
    root ??= node;
    open.at(-1)?.children.push(node);
  };
  const begin = (offset: number, line: number, column: number, keys?: Set<string>): void => {
    const children: PositionNode[] = [];
    add(line, column, children);
    if (open.push({ keys, children }) > MAX_NESTING) {
      throw new UserError(message('project-file.too-deep', { ...at(offset), limit: MAX_NESTING }));
    }
  };
  const end = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: (offset, _length, line, column) => begin(offset, line, column, new Set()),
      onArrayBegin: (offset, _length, line, column) => begin(offset, line, column),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(property, offset) {
        key = property;
        // This usually means that a merge by hand lost a "}, {", and two cards became one.
        const keys = open.at(-1)?.keys;
        if (keys?.has(key)) throw new UserError(message('project-file.repeated-key', { ...at(offset), key }));
        keys?.add(key);
      },
      onLiteralValue(value: unknown, offset, length, line, column) {
        add(line, column);
        if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
        const found = text.slice(offset, offset + Math.min(length, 40));
        if (found !== JSON.stringify(value)) notices.push(message('project-file.rounded', { line: line + 1, found }));
      },
      onError(code, offset, length) {
        const isCutShort =
          open.length > 0 && text.slice(offset + length).trim() === '' && !text.trimEnd().endsWith('}');
        if (isCutShort || offset >= text.trimEnd().length) {
          throw new UserError(message('project-file.cut-short', at(text.trimEnd().length)));
        }
        const found = text.slice(offset, offset + Math.min(length, 30));
        const id = printParseErrorCode(code) === 'CommaExpected' ? 'project-file.no-comma' : 'project-file.bad-json';
        throw new UserError(message(id, { ...at(offset), found }));
      },
    },
    { disallowComments: true },
  );
  return { json: JSON.parse(text), notices, positionOf: (path) => positionIn(root, path) };
}

function positionIn(root: PositionNode | undefined, path: JsonPath): TextPosition {
  let node = root;
  for (const step of path) {
    const child = typeof step === 'number' ? node?.children?.[step] : node?.children?.find(({ key }) => key === step);
    if (!child) break;
    node = child;
  }
  return { line: node?.line ?? 1, column: node?.column ?? 1 };
}
