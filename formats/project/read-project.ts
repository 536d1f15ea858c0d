import { repairProject } from '../../core/project/repair-project';
import { Refusal } from '../../messages/refusal';
import { type Message, message } from '../../messages/translator';
import { own } from '../../schemas/json';
import { migrate } from '../../schemas/migrate';
import { FORMAT_VERSION, type Project } from '../../schemas/project';
import { PROJECT_LIMITS } from '../../schemas/project-limits';
import { decodeText } from '../read/decode-text';
import { parseJson } from './parse-json';
import { validateFile } from './validate-file';

export interface ReadProject {
  readonly project: Project;
  /** What was repaired on the way. */
  readonly notices: Message[];
}

const MOST_NOTICES = 20;

/** A project from its file's bytes. Refuses what it cannot read without loss, naming the file and the place. */
export function readProject(bytes: Uint8Array, name: string): ReadProject {
  const text = decodeText(bytes);
  const { json, notices: roundings } = parseJson(text, name);
  const current = migrate(json, versionOf(json, name));
  checkLimits(current, name);
  const { project, repairs } = repairProject(validateFile(current, text, name));
  const all = [...encodingNotices(bytes), ...repairs, ...roundings];
  const notices = all.slice(0, MOST_NOTICES);
  const count = all.length - notices.length;
  return { project, notices: count > 0 ? [...notices, message('project-file.more-repairs', { count })] : notices };
}

/** In UTF-16 the opening brace has a zero byte beside it. Anything else that is not UTF-8 was read by a guess. */
function encodingNotices(bytes: Uint8Array): Message[] {
  try {
    if (!bytes.subarray(0, 4).includes(0)) new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return [];
  } catch {
    return [message('project-file.guessed-encoding')];
  }
}

function versionOf(json: unknown, name: string): number {
  const version = own(json, 'septet');
  if (version === undefined) throw new Refusal(message('project-file.not-a-project', { name }));
  // What is no version at all is left for validation, which names its line.
  if (typeof version !== 'number' || version < 1) return FORMAT_VERSION;
  if (version > FORMAT_VERSION) {
    throw new Refusal(message('project-file.newer', { name, version, known: FORMAT_VERSION }));
  }
  return version;
}

function checkLimits(json: unknown, name: string): void {
  for (const [list, limit] of Object.entries(PROJECT_LIMITS)) {
    const things = own(json, list);
    if (Array.isArray(things) && things.length > limit) {
      throw new Refusal(message('project-file.too-many', { name, list, count: things.length, limit }));
    }
  }
}
