import { plural } from '../plural';
import { merge } from './merge';

interface Count {
  count: number;
}
interface Named {
  name: string;
}

const cards =
  (verb: string) =>
  ({ count }: Count): string =>
    `${plural(count, 'card')} ${verb}`;

export const compare = {
  ...merge,
  'diff.summary': 'Show what changed between two projects, by meaning',
  'diff.option.format': 'md is Markdown for a pull request (text unless given)',

  'compare.title': ({ name }: Named) => `Changes in ${name}`,
  'compare.same': 'Nothing has changed.',
  'compare.summary': ({ counts }: { counts: readonly string[] }) => `${counts.join(', ')}.`,
  'compare.more': ({ count }: Count) => `And ${count.toLocaleString('en-US')} more.`,
  'compare.topic.gained': 'New problems',
  'compare.topic.lost': 'Problems gone',
  'compare.topic.added': 'Added',
  'compare.topic.removed': 'Removed',
  'compare.topic.moved': 'Moved',
  'compare.topic.reworded': 'Reworded',
  'compare.topic.needs': 'Needs changed',
  'compare.topic.renumbered': 'Renumbered',
  'compare.topic.changed': 'Details changed',
  'compare.topic.updated': 'Updated',
  'compare.topic.classes': 'Classes',
  'compare.topic.links': 'Links',
  'compare.topic.project': 'The project',
  'compare.count.gained': ({ count }: Count) => plural(count, 'new problem'),
  'compare.count.lost': ({ count }: Count) => `${plural(count, 'problem')} gone`,
  'compare.count.added': cards('added'),
  'compare.count.removed': cards('removed'),
  'compare.count.moved': cards('moved'),
  'compare.count.reworded': cards('reworded'),
  'compare.count.needs': ({ count }: Count) => `${plural(count, 'need')} changed`,
  'compare.count.renumbered': cards('renumbered'),
  'compare.count.changed': ({ count }: Count) => `${plural(count, 'detail')} changed`,
  'compare.count.classes': ({ count }: Count) => `${plural(count, 'change')} to classes`,
  'compare.count.links': ({ count }: Count) => `${plural(count, 'change')} to links`,
  'compare.count.project': ({ count }: Count) => `${plural(count, 'change')} to the project`,

  'compare.class': ({ name }: Named) => `Class ${name}`,
  'compare.document': ({ name }: Named) => `Document ${name}`,
  'compare.project': 'The project',
  'compare.link': ({ kind, to, text }: { kind: string; to: string; text: string }) => `${kind} ${to} “${text}”`,
  'compare.quoted': ({ text }: { text: string }) => `“${text}”`,
  'compare.was': ({ before }: { before: string }) => `Was ${before}`,
  'compare.field': ({ name, value }: Named & { value: string }) => `${name}${name.endsWith('?') ? '' : ':'} ${value}`,
  'compare.no-value': 'none',
  'compare.yes': 'yes',
  'compare.no': 'no',
  'compare.set-aside': 'Set aside',
  'compare.unplaced': 'Not placed',

  'field.text': 'Wording',
  'field.section': 'Section',
  'field.symbol': 'C++ member',
  'field.type': 'Type',
  'field.value': 'Value',
  'field.owner': 'Assignee',
  'field.status': 'Status',
  'field.tags': 'Tag',
  'field.waivers': 'Waiver',
  'field.name': 'Name',
  'field.base': 'Parent class',
  'field.attachedTo': 'Attached to',
  'field.blueprint': 'Blueprint only',
  'field.game.net': 'Network mode',
  'field.game.players': 'Players',
  'field.game.travel': 'Travel',
  'field.game.budget': 'Bandwidth budget',
  'field.matchFlow.states': 'Match state',
  'field.matchFlow.transitions': 'Transition',
  'field.signatures': 'Signature',
  'field.reviews': 'Review',
  'field.conflicts': 'Merge conflict',

  'compare.with-file': 'Compare with Another File…',
  'compare.stop': 'Stop Comparing',
  'compare.pane': 'Changes',
  'compare.comparing': ({ name }: Named) => `Comparing with ${name}`,
  'compare.show': 'List the changes',
  'compare.copy': 'Copy as Markdown',
  'compare.done': 'Stop comparing',
  'compare.empty': 'Nothing to compare with yet',
  'compare.empty-hint': 'Choose an earlier copy of this project, or a teammate’s. What differs is marked on the board.',
  'compare.choose': 'Choose a file…',
  'compare.same-hint': 'Layout and the order of cards do not count. What you change from now on appears here.',
  'compare.gained': 'New problem',
  'compare.lost': 'Problem gone',
  'compare.since': ({ name }: Named) => `Since ${name}`,
  'compare.from': ({ name }: Named) => `From ${name}`,
  'compare.removed-here': ({ count }: Count) => `${count.toLocaleString('en-US')} removed`,
  'compare.new-class': 'New class',
  'compare.changed-class': 'Changed',
};
