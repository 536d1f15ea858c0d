import type { z } from 'zod';
import { Refusal } from '../../messages/refusal';
import { type Message, message } from '../../messages/translator';
import { isObject, type JsonPath, valueAt } from '../../schemas/json';
import { parseProjectFile } from '../../schemas/parse-project-file';
import type { ProjectFile } from '../../schemas/project';
import { positionOf } from './positions';

/** The parsed file with its defaults filled in. Refuses at the first wrong value, by line and path. */
export function validateFile(json: unknown, text: string, name: string): ProjectFile {
  let result = parseProjectFile(json);
  if (result.error && dropNulls(json, result.error.issues)) result = parseProjectFile(json);
  if (result.error) throw new Refusal(complaint(result.error.issues, json, text, name));
  return result.data;
}

/** Scripts write `null` for a field that has no value. */
function dropNulls(json: unknown, issues: readonly z.core.$ZodIssue[]): boolean {
  const dropped = issues.filter(({ path }) => {
    const holder = valueAt(json, path.slice(0, -1));
    return isObject(holder) && valueAt(json, path) === null && Reflect.deleteProperty(holder, path.at(-1) ?? '');
  });
  return dropped.length > 0;
}

function complaint(
  [issue, ...others]: readonly z.core.$ZodIssue[],
  json: unknown,
  text: string,
  name: string,
): Message {
  const path = issue?.path ?? [];
  const place = { name, ...positionOf(text, path), path: pathText(path), others: others.length };
  const value = valueAt(json, path);
  if (value === undefined) return message('project-file.missing', place);
  const wrong = { ...place, found: abridged(value) };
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

/** `requirements[3].needs.kind` */
function pathText(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${String(step)}`))
    .join('');
}

function abridged(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
