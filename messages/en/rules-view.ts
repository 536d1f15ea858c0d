import { plural } from '../plural';
import { links } from './links';
import { walk } from './walk';

export const rulesView = {
  ...links,
  ...walk,
  'rules.title': 'Rules',
  'rules.open': 'Rules…',
  'rules.about': 'About this rule',
  'rules.group.placement': 'A card in a class',
  'rules.group.link': 'Links',
  'rules.group.project': 'The project',
  'rules.group.card': 'The cards themselves',
  'rules.part.problem': 'What goes wrong',
  'rules.part.reason': 'Why',
  'rules.part.fix': 'The fix',
  'rules.part.otherwise': 'Exceptions',
  'rules.online-only': 'In a single-player game this is only a note: it works now, but would break online.',
  'rules.severity': 'Severity in this project',
  'rules.severity.usual': ({ severity }: { severity: string }) => `Default (${severity})`,
  'rules.severity.off': 'Off',
  'rules.found': ({ count }: { count: number }) =>
    `${count === 0 ? 'It reports no open problem in this project.' : `${plural(count, 'problem')} in this project.`}`,

  'waiver.add': 'Waive…',
  'waiver.title': ({ id }: { id: string }) => `Waive this for ${id}`,
  'waiver.reason': 'Why is it right as it is?',
  'waiver.hint': 'The waiver stays on the card and in the contract, and confirms the card’s needs.',
  'waiver.confirm': 'Waive',
  'waiver.list': 'Waived',
  'waiver.stale': 'no longer needed',
  'waiver.withdraw': 'Withdraw',

  'duties.title': 'For the programmer',
  'split.command': 'Split into linked cards',

  'roster.title': 'Default classes',
  'roster.pair': 'Engine classes',
  'roster.pair.GameMode':
    'With GameState. It has match states, and keeps a dropped player’s PlayerState for a reconnect.',
  'roster.pair.GameModeBase':
    'With GameStateBase. For a game without matches: no match states, and a reconnect resets the player.',
  'roster.first': ({ name }: { name: string }) => `${name} (automatic)`,
  'roster.stock': 'The engine’s own',
  'roster.new': ({ base }: { base: string }) => `New ${base}`,
};
