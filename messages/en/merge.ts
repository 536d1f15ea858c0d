import type { Side } from '../../schemas/conflict';
import { own } from '../../schemas/json';
import { plural } from '../plural';
import { fieldNames } from './field-names';
import type { Count, Named } from './parameters';

export const merge = {
  'merge.summary': 'Merge two versions of a project into OURS, as git’s merge driver or Perforce’s merge tool',
  'merge.option.result': 'Write the result to this file, and leave OURS as it is',
  'merge.option.name': 'The project’s path, for messages, where the three files are temporary',
  'merge.option.perforce': 'Take four files, in the order of P4MERGE: base, theirs, yours, result',
  'merge.four-files':
    'Give three files, BASE OURS THEIRS, or with --perforce four: base, theirs, yours and the result.',
  'merge.base': 'common ancestor',
  'merge.ours': 'ours',
  'merge.theirs': 'theirs',
  'merge.invalid': ({ name, field }: { name?: string; field: string }) =>
    `That would give ${name ?? 'the project'} a value that “${own(fieldNames, `field.${field}`) ?? field}” cannot have. Nothing was changed.`,
  'merge.renumbered': ({ id, fresh, side, text }: { id: string; fresh: string; side: Side; text: string }) =>
    `Both sides added ${id}. ${side === 'ours' ? 'Ours' : 'Theirs'}, “${text}”, is renumbered ${fresh}, and its links follow.`,
  'merge.followed': ({ id, fresh }: { id: string; fresh: string }) =>
    `On one side the card that was ${id} is now ${fresh}. The other side’s changes to it follow it there.`,
  'merge.one-class': ({ name }: Named) => `Both sides added ${name}. It is one class, with the cards of both.`,
  'merge.one-map': ({ name }: Named) => `Both sides added the map ${name}. It is one map, with the travel of both.`,
  'merge.proposed-again': ({ id }: { id: string }) =>
    `One side agreed to ${id} while the other changed it, so it is proposed again.`,
  'merge.our-layout': ({ name }: Named) => `Both sides moved the box of ${name} on the board. Our position is kept.`,
  'merge.our-order': 'Both sides reordered the cards. They are in our order.',
  'merge.conflict': (conflict: { subject: string; question: string; ours: string; theirs: string }) =>
    `Merge conflict: ${conflict.subject}. ${conflict.question} Ours: ${conflict.ours}. Theirs: ${conflict.theirs}.`,
  'merge.two-places': 'It was moved to two places.',
  'merge.two-values': ({ name }: Named) => `Both sides changed “${name}”.`,
  'merge.removed': 'One side removed it, while the other changed it or began to use it.',
  'merge.class-removed': 'One side removed it, while the other placed a card in it or changed it.',
  'merge.since-removed': ({ name }: Named) => `${name} (removed since)`,
  'merge.remove': 'Remove it',
  'merge.keep': 'Keep it',
  'merge.settle-in-app': ({ name, count }: Named & Count) =>
    `${name} is a valid project with ${plural(count, 'conflict')} recorded. Open it in Septet, settle ${count === 1 ? 'it' : 'them'} and save; until then “septet check” fails.`,
  'merge.why-unsettled': 'A merge recorded both choices, and nobody has chosen yet.',
  'merge.how-to-settle': 'Open the project in Septet, settle the conflict and save.',

  'setup-git.summary': 'Make git merge this repository’s projects with Septet',
  'setup-git.no-git': 'git is not installed, or is not on the PATH.',
  'setup-git.failed': ({ folder, said }: { folder: string; said: string }) =>
    `git could not be set up in ${folder}. Run this inside your repository. git said: ${said}`,
  'setup-git.done': ({ root }: { root: string }) => `git now merges the projects in ${root} with Septet.`,
  'setup-git.commit': 'Commit .gitattributes. Each teammate runs “septet setup-git” once in their own clone.',

  'merge.settle': 'Settle Merge Conflicts…',
  'merge.banner': ({ count }: Count) => `A merge left ${plural(count, 'conflict')} to settle.`,
  'merge.open': 'Settle…',
  'merge.title': 'Merge conflicts',
  'merge.hint': 'Two people changed the same thing. Choose which to keep. “Ours” is the side that made the merge.',
  'merge.choice.ours': 'Ours',
  'merge.choice.theirs': 'Theirs',
  'merge.choice.neither': 'As it is now',
  'merge.all.ours': 'All ours',
  'merge.all.theirs': 'All theirs',
  'merge.apply': ({ chosen, count }: Count & { chosen: number }) =>
    count > 1 ? `Settle ${chosen} of ${count}` : 'Settle',
  'merge.mark': 'Conflict',
  'merge.settled': 'Every conflict is settled. Save the project to finish.',
  'merge.with-disk': 'Merge the Changes on Disk…',
  'merge.preview': 'Merge the file’s changes with yours',
  'merge.in-file': ({ summary }: { summary: string }) => `In the file: ${summary}`,
  'merge.no-conflicts': 'None of them clashes with your unsaved edits.',
  'merge.will-conflict': ({ count }: Count) =>
    `${plural(count, 'of them clashes', 'of them clash')} with your unsaved edits. Next you choose which to keep.`,
  'merge.confirm': 'Merge',
  'merge.done': 'Merged. Save to write the result to the file.',
};
