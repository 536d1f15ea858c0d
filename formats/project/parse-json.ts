import { printParseErrorCode, visit } from 'jsonc-parser';
import { Refusal } from '../../messages/refusal';
import { type Message, message } from '../../messages/translator';
import { MAX_NESTING } from '../../schemas/project-limits';
import { positionAt } from './positions';

/** A JSON string holds no line break, so no card's text can pass for one of these. */
const CONFLICT_MARKER = /(?<![^\r\n])(?:<{7}|>{7}|={7}|>{4} ORIGINAL|={4} (?:THEIRS|YOURS))/;

/** The value of a JSON text. Refuses one that is broken, or of which `JSON.parse` would silently drop a part. */
export function parseJson(text: string, name: string): { json: unknown; notices: Message[] } {
  const start = text.trimStart();
  if (start === '') throw new Refusal(message('project-file.empty', { name }));
  if (!start.startsWith('{') && !/"septet"\s*:/.test(text)) {
    throw new Refusal(message('project-file.not-a-project', { name }));
  }
  const marker = CONFLICT_MARKER.exec(text);
  if (marker) {
    throw new Refusal(message('project-file.conflict-markers', { name, ...positionAt(text, marker.index) }));
  }
  const notices = checkSyntax(text, name);
  return { json: JSON.parse(text), notices };
}

function checkSyntax(text: string, name: string): Message[] {
  const notices: Message[] = [];
  const place = (offset: number): { name: string; line: number; column: number } => ({
    name,
    ...positionAt(text, offset),
  });
  const open: Set<string>[] = [];
  const begin = (offset: number): void => {
    if (open.push(new Set()) <= MAX_NESTING) return;
    throw new Refusal(message('project-file.too-deep', { ...place(offset), limit: MAX_NESTING }));
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset) {
        const keys = open.at(-1);
        // The usual trace of a merge by hand that lost a "}, {": two cards have become one.
        if (keys?.has(key)) throw new Refusal(message('project-file.repeated-key', { ...place(offset), key }));
        keys?.add(key);
      },
      onLiteralValue(value: unknown, offset, length, line) {
        if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
        const found = text.slice(offset, offset + Math.min(length, 40));
        if (found !== JSON.stringify(value)) notices.push(message('project-file.rounded', { line: line + 1, found }));
      },
      onError(code, offset, length) {
        const isCutShort =
          open.length > 0 && text.slice(offset + length).trim() === '' && !text.trimEnd().endsWith('}');
        if (isCutShort || offset >= text.trimEnd().length) {
          throw new Refusal(message('project-file.cut-short', place(text.trimEnd().length)));
        }
        const found = text.slice(offset, offset + Math.min(length, 30));
        const id = printParseErrorCode(code) === 'CommaExpected' ? 'project-file.no-comma' : 'project-file.bad-json';
        throw new Refusal(message(id, { ...place(offset), found }));
      },
    },
    { disallowComments: true },
  );
  return notices;
}
