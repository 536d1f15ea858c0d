import { z } from 'zod';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import {
  ANSWER_LIMITS,
  ANSWERS_EXTENSION,
  ANSWERS_VERSION,
  type AnswersFile,
  answersFileSchema,
} from '../../schemas/answers';
import type { NamedBytes } from '../../schemas/files';
import { own } from '../../schemas/json';

/** A reviewer's file is also known by how it starts, because it may have been renamed, or pasted from a chat. */
export function isAnswersFile({ name, bytes }: NamedBytes): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return name.toLowerCase().endsWith(`.${ANSWERS_EXTENSION}`) || /^\s*\{\s*"septetAnswers"/.test(start);
}

/** Reads a reviewer's file whole, or refuses it with the cause and the place. */
export function readAnswers({ name, bytes }: NamedBytes): AnswersFile {
  const { megabytes, answers: limit } = ANSWER_LIMITS;
  if (bytes.length > megabytes * 2 ** 20) throw new UserError(message('answers.too-large', { name, megabytes }));
  const json = parse({ name, bytes });
  const [version, answers] = [own(json, 'septetAnswers'), own(json, 'answers')];
  if (typeof version !== 'number') throw new UserError(message('answers.not-answers', { name }));
  if (version > ANSWERS_VERSION) throw new UserError(message('answers.newer', { name }));
  if (Array.isArray(answers) && answers.length > limit)
    throw new UserError(message('answers.too-many', { name, limit }));
  const { data, error } = answersFileSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const place = { name, path: z.core.toDotPath(issue?.path ?? []) };
  throw new UserError(
    issue?.code === 'too_big'
      ? message('answers.too-long', { ...place, limit: Number(issue.maximum) })
      : message('answers.invalid', place),
  );
}

function parse(file: NamedBytes): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(file.bytes));
  } catch {
    throw new UserError(message(isAnswersFile(file) ? 'answers.damaged' : 'answers.not-answers', { name: file.name }));
  }
}
