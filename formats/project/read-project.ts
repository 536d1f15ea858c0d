import type { z } from 'zod';
import { repairProject } from '../../core/project/repair-project';
import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { isObject, type JsonPath, own, valueAt } from '../../schemas/json';
import { migrate } from '../../schemas/migrate';
import {
  FORMAT_VERSION,
  PROJECT_LIMITS,
  type Project,
  type ProjectFile,
  parseProjectFile,
} from '../../schemas/project';
import { type ParsedJson, parseJson, positionAt } from './parse-json';

export interface LoadedProject extends Pick<ParsedJson, 'positionOf'> {
  readonly project: Project;
  /** What had to be repaired. */
  readonly notices: Message[];
}

const MAX_NOTICES = 20;

/** Reads a project file. What cannot be read without loss is an error that names the file and the place. */
export function readProject(bytes: Uint8Array, name: string): LoadedProject {
  return parseProject(decode(bytes, name), name);
}

/** As `readProject`, for a file that is already text. */
export function parseProject(text: string, name: string): LoadedProject {
  checkIsProject(text, name);
  const { json, notices: roundings, positionOf } = parseJson(text, name);
  const migrated = migrate(json, versionOf(json, name));
  checkLimits(migrated, name);
  const { project, repairs } = repairProject(validate(migrated, positionOf, name));
  const all = [...repairs, ...roundings];
  const notices = all.slice(0, MAX_NOTICES);
  if (all.length > MAX_NOTICES) notices.push(message('project-file.more-repairs', { count: all.length - MAX_NOTICES }));
  return { project, notices, positionOf };
}

/** A project file is UTF-8, or UTF-16 with a byte-order mark. A wrong guess at another encoding would be saved for good. */
function decode(bytes: Uint8Array, name: string): string {
  const mark = String.fromCharCode(...bytes.subarray(0, 2));
  if (mark === '{\0' || mark === '\0{') throw new UserError(message('project-file.not-unicode', { name, line: 1 }));
  const encoding = mark === '\xff\xfe' ? 'utf-16le' : mark === '\xfe\xff' ? 'utf-16be' : 'utf-8';
  try {
    // Streaming holds back half a character at the end, so the parser reports that the file was cut short.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    checkIsProject(text, name);
    const { line } = positionAt(text, text.indexOf('\ufffd'));
    throw new UserError(message('project-file.not-unicode', { name, line }));
  }
}

function checkIsProject(text: string, name: string): void {
  const start = text.trimStart();
  if (start === '') throw new UserError(message('project-file.empty', { name }));
  if (!start.startsWith('{') && !/"septet"\s*:/.test(text)) {
    throw new UserError(message('project-file.not-a-project', { name }));
  }
}

function versionOf(json: unknown, name: string): number {
  const version = own(json, 'septet');
  if (version === undefined) throw new UserError(message('project-file.not-a-project', { name }));
  // Validation reports a malformed version, with its line.
  if (typeof version !== 'number' || version < 1) return FORMAT_VERSION;
  if (version > FORMAT_VERSION) {
    throw new UserError(message('project-file.newer', { name, version, known: FORMAT_VERSION }));
  }
  return version;
}

function checkLimits(json: unknown, name: string): void {
  for (const [list, limit] of Object.entries(PROJECT_LIMITS)) {
    const items = own(json, list);
    if (Array.isArray(items) && items.length > limit) {
      throw new UserError(message('project-file.too-many', { name, list, count: items.length, limit }));
    }
  }
}

/** Fills in the defaults. The first wrong value is an error that names its line and path. */
function validate(json: unknown, positionOf: ParsedJson['positionOf'], name: string): ProjectFile {
  let result = parseProjectFile(json);
  if (result.error && dropNulls(json, result.error.issues)) result = parseProjectFile(json);
  if (result.error) throw new UserError(describeIssues(result.error.issues, json, positionOf, name));
  return result.data;
}

/** Scripts write `null` for a field that has no value. Returns whether any was removed. */
function dropNulls(json: unknown, issues: readonly z.core.$ZodIssue[]): boolean {
  const dropped = issues.filter(({ path }) => {
    const parent = valueAt(json, path.slice(0, -1));
    return isObject(parent) && valueAt(json, path) === null && Reflect.deleteProperty(parent, path.at(-1) ?? '');
  });
  return dropped.length > 0;
}

function describeIssues(
  [issue, ...others]: readonly z.core.$ZodIssue[],
  json: unknown,
  positionOf: ParsedJson['positionOf'],
  name: string,
): Message {
  const path = issue?.path ?? [];
  const place = { name, ...positionOf(path), path: formatPath(path), others: others.length };
  const value = valueAt(json, path);
  if (value === undefined) return message('project-file.missing', place);
  const wrong = { ...place, found: excerpt(value) };
  switch (issue?.code) {
    case 'invalid_type':
      return message('project-file.wrong-type', { ...wrong, expected: issue.expected });
    case 'invalid_value':
      return message('project-file.wrong-choice', { ...wrong, choices: issue.values.map((each) => String(each)) });
    case 'too_small':
      if (issue.origin === 'string') return message('project-file.blank', place);
      if (issue.origin === 'array') break;
      return message('project-file.too-small', {
        ...wrong,
        least: Number(issue.minimum),
        inclusive: !!issue.inclusive,
      });
  }
  return message('project-file.wrong-value', wrong);
}

/** For example, `requirements[3].needs.kind`. */
function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${String(step)}`))
    .join('');
}

function excerpt(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
