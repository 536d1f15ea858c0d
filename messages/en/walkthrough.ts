import { plural } from '../plural';
import type { Count } from './parameters';

export const walkthrough = {
  'walkthrough.open': 'Place section by section…',
  'walkthrough.title': 'From the document to classes',
  'walkthrough.stage.game': 'The game',
  'walkthrough.stage.classes': 'Its classes',
  'walkthrough.stage.sections': 'Sections',
  'walkthrough.stage.implied': 'Implied values',
  'walkthrough.back': 'Back',
  'walkthrough.skip': 'Skip',
  'walkthrough.leave': 'Esc goes to the board. What you accepted stays, and S brings you back.',
  'walkthrough.aside': 'Set aside',
  'walkthrough.undecided': 'Stays on the list',
  'walkthrough.game.title': 'Is this your game?',
  'walkthrough.game.prefix': ({ example }: { example: string }) => `Class prefix, as in ${example}`,
  'walkthrough.game.unstated.solo': 'The document speaks of no other players.',
  'walkthrough.game.unstated.online': 'The document does not say how it is networked. Online, Septet checks the most.',
  'walkthrough.game.maps': 'Maps to add',
  'walkthrough.game.states': 'Match states to add',
  'walkthrough.game.accept': 'Yes, go on',
  'walkthrough.classes.title': 'These classes are in your document',
  'walkthrough.classes.none': 'The project has every class that Septet found in the document',
  'walkthrough.classes.other': 'Other',
  'walkthrough.classes.name': ({ term }: { term: string }) => `C++ name of ${term}`,
  'walkthrough.classes.base': ({ term }: { term: string }) => `Engine class of ${term}`,
  'walkthrough.classes.related': ({ kind, name }: { kind: string; name: string }) =>
    `${kind === 'parent' ? 'Child of' : kind === 'ownedBy' ? 'Owned by' : 'On'} ${name}`,
  'walkthrough.classes.accept': ({ count }: Count) =>
    count > 0 ? `Add ${count} ${count === 1 ? 'class' : 'classes'}` : 'Go on',
  'walkthrough.table-rows': ({ title }: { title: string }) => `The rows hold the figures of “${title}”.`,
  'walkthrough.section.cards': 'The cards of this section, and where each will go',
  'walkthrough.section.exceptions': ({ count }: Count) => `with ${plural(count, 'exception')}`,
  'walkthrough.section.put-all': 'Or put the section in',
  'walkthrough.section.put-cards': ({ count }: Count) => `Put ${plural(count, 'selected card')} in`,
  'walkthrough.section.new-class': 'A new class…',
  'walkthrough.section.keys':
    '1–9, X and / place the whole section. To change single cards, click them or use ↑ ↓ first.',
  'walkthrough.section.accept': ({ count }: Count) => `Accept ${plural(count, 'card')}`,
  'picker.search': 'Find a class',
};
