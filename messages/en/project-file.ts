import { plural } from '../plural';
import type { Ends, Named } from './parameters';

export interface Place extends Named {
  line: number;
  column: number;
}
export interface Field extends Place {
  path: string;
  /** How many more values are wrong. */
  others: number;
}
interface Wrong extends Field {
  found: string;
}
interface Dangling {
  id: string;
  target: string;
}

const TYPES: Readonly<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

const at = ({ name, line, column }: Place): string => `${name}, line ${line}, column ${column}`;
const about = (field: Field, problem: string): string =>
  `${at(field)}: ${field.path} ${problem}.${field.others > 0 ? ` ${plural(field.others, 'other value is', 'other values are')} wrong too.` : ''}`;

export const projectFile = {
  'project-file.empty': ({ name }: Named) => `${name} is empty.`,
  'project-file.not-a-project': ({ name }: Named) =>
    `${name} is not a Septet project, which is a JSON object with "septet": 1. If it is a design document, import it.`,
  'project-file.newer': ({ name, version, known }: Named & { version: number; known: number }) =>
    `${name} was saved by a newer Septet, in format version ${version}; this one reads up to version ${known}. Update Septet. The file is untouched.`,
  'project-file.conflict-markers': ({ name, line }: Place) =>
    `${name}, line ${line}: the file has conflict markers from a merge by lines. Let Septet merge it instead: in its folder, run “septet setup-git”, then “git checkout --merge” with the file’s name. In Perforce, resolve again with “septet merge” as the merge tool.`,
  'project-file.cut-short': (place: Place) =>
    `${at(place)}: the file ends too early, so its JSON is incomplete. Restore it from version control or a backup.`,
  'project-file.bad-json': (place: Place & { found: string }) =>
    `${at(place)}: this is not valid JSON, at “${place.found}”.`,
  'project-file.no-comma': (place: Place & { found: string }) =>
    `${at(place)}: this is not valid JSON. A comma is missing before “${place.found}”.`,
  'project-file.repeated-key': (place: Place & { key: string }) =>
    `${at(place)}: "${place.key}" appears twice in one object, and one of them would be lost. Remove one, or split the object in two.`,
  'project-file.too-deep': (place: Place & { limit: number }) =>
    `${at(place)}: values nest more than ${place.limit} deep, the most that Septet reads.`,
  'project-file.too-many': ({ name, list, count, limit }: Named & { list: string; count: number; limit: number }) =>
    `${name} has ${plural(count, list, list)}; the most that Septet reads is ${limit.toLocaleString('en-US')}.`,
  'project-file.missing': (field: Field) => about(field, 'is missing'),
  'project-file.blank': (field: Field) => about(field, 'must not be empty'),
  'project-file.wrong-type': (field: Wrong & { expected: string }) =>
    about(field, `must be ${TYPES[field.expected] ?? 'an object'}, not ${field.found}`),
  'project-file.wrong-choice': (field: Wrong & { choices: readonly string[] }) =>
    about(
      field,
      `is ${field.found}, but must be ${field.choices.length > 1 ? 'one of ' : ''}${field.choices.join(', ')}`,
    ),
  'project-file.too-small': (field: Wrong & { least: number; inclusive: boolean }) =>
    about(field, `must be ${field.inclusive ? 'at least' : 'more than'} ${field.least}, not ${field.found}`),
  'project-file.wrong-value': (field: Wrong) => about(field, `cannot be ${field.found}`),

  'project-file.not-unicode': ({ name, line }: { name: string; line: number }) =>
    `${name}, line ${line}: this is neither UTF-8 nor UTF-16 with a byte-order mark. Save the file as UTF-8 in a text editor.`,
  'project-file.rounded': ({ line, found }: { line: number; found: string }) =>
    `The number ${found} on line ${line} is too long to keep exactly, and saving would round it. Put it in quotes.`,
  'project-file.repeated-id': ({ id, fresh }: { id: string; fresh: string }) =>
    `The id ${id} was used twice. The later one is now ${fresh}.`,
  'project-file.unknown-class': ({ id, target }: Dangling) =>
    `${id} was placed in “${target}”, which is not a class of this project. It is back among the cards to place.`,
  'project-file.unknown-document': ({ id, target }: Dangling) =>
    `${id} quoted the document “${target}”, which the project does not store. The card is kept, without its passage.`,
  'project-file.reference.missing': ({ id, field, target }: Dangling & { field: string }) =>
    `${field} of ${id} named “${target}”, which is not a class of this project. It was cleared.`,
  'project-file.reference.other-base': ({ id, target }: Dangling & { field: string }) =>
    `The parent of ${id} was “${target}”, which has another base. It was cleared.`,
  'project-file.reference.not-a-controller': ({ id, target }: Dangling & { field: string }) =>
    `${id} was possessed by “${target}”, which is not a controller. That was cleared.`,
  'project-file.reference.circle': ({ id, field, target }: Dangling & { field: string }) =>
    `${field} of ${id} named “${target}”, which leads back to ${id} in a circle. It was cleared.`,
  'project-file.unknown-mode': ({ id, target }: Dangling) =>
    `The map ${id} named “${target}”, which is not a GameMode of this project. It was cleared.`,
  'project-file.unknown-map': ({ id, target }: Dangling) =>
    `${id} was on “${target}”, which is not a map of this project. The name was removed.`,
  'project-file.unknown-in-convention': ({ target }: { target: string }) =>
    `A convention named “${target}”, which is not a class of this project. The convention was removed.`,
  'project-file.unknown-travel-end': ({ from, to, target }: Ends & { target: string }) =>
    `The travel from “${from}” to “${to}” was removed: there is no map “${target}”.`,
  'project-file.repeated-travel': ({ from, to }: Ends) =>
    `The travel from “${from}” to “${to}” appeared twice. The first is kept.`,
  'project-file.unknown-link-end': ({ from, to, target }: Ends & { target: string }) =>
    `The link from ${from} to ${to} was removed: there is no ${target}.`,
  'project-file.link-to-itself': ({ id }: { id: string }) => `The link from ${id} to itself was removed.`,
  'project-file.repeated-link': ({ from, to }: Ends) => `The link from ${from} to ${to} appeared twice. One is kept.`,
  'project-file.unknown-in-transition': ({ from, to, target }: Ends & { target: string }) =>
    `The transition from ${from} to ${to} named ${target}, which is not a requirement of this project. The name was removed.`,
  'project-file.more-repairs': ({ count }: { count: number }) => `And ${plural(count, 'more repair')}.`,

  'example.arena.title': 'Arena',
  'example.arena.summary':
    'A team shooter, with a few classic mistakes to find and fix, and some cards still to place.',
  'example.echo-canyon.title': 'Echo Canyon',
  'example.echo-canyon.summary': 'A single-player adventure, with everything in its place.',
  'example.last-lantern.title': 'Last Lantern',
  'example.last-lantern.summary':
    'A whole co-op game: three maps, enemies, weapons and abilities, with seven mistakes to find.',
  'project-file.unknown-main-card': ({ id, target }: { id: string; target: string }) =>
    `${id} was a detail of ${target}, which is missing or leads back to it. It is now a card of its own.`,
};
