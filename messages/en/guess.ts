import { plural } from '../plural';
import { guessValues } from './guess-values';

interface AddedCounts {
  cards: number;
  links: number;
}

const added = ({ cards, links }: AddedCounts): string =>
  cards > 0 ? `${plural(cards, 'card')} and ${plural(links, 'link')}` : plural(links, 'link');

export const guess = {
  ...guessValues,
  'guess.implied.command': 'Find implied values…',
  'guess.implied.title': 'Values that the design implies',
  'guess.implied.lead':
    'These rules and displays use values that they are not linked to. Each ticked value gets a card in the class shown, unless a card already holds it, and its links.',
  'guess.implied.all': 'All',
  'guess.implied.later': 'Not now',
  'guess.implied.add': (tally: AddedCounts) => (tally.links > 0 ? `Add ${added(tally)}` : 'Add'),
  'guess.implied.held': ({ id }: { id: string }) => `Link only: ${id} holds it`,
  'guess.implied.own-held': ({ name }: { name: string }) => `${name} held`,
  'guess.implied.reads': ({ id }: { id: string }) => `Read by ${id}:`,
  'guess.implied.writes': ({ id }: { id: string }) => `Written by ${id}:`,
  'guess.implied.more': ({ count }: { count: number }) => `and ${count} more`,
  'guess.implied.done': (tally: AddedCounts) => `Added ${added(tally)}.`,
  'guess.implied.none': 'Septet found no value that a rule or display uses without a link to it.',
};
