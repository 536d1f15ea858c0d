import type { Ends } from './parameters';

export const links = {
  'links.title': 'Links',
  'links.add': 'Link to another card…',
  'links.add.short': 'Link…',
  'links.none':
    'Say what this card reads, writes or calls, and Septet checks that it can. Drag the dot on its right edge to another card.',
  'links.handle': 'Drag to another card to link them',
  'links.from': ({ id }: { id: string }) => `Link ${id}`,
  'links.kind': 'What it does with the other card',
  'links.kind-of': ({ from, to }: Ends) => `What ${from} does with ${to}`,
  'links.remove': ({ from, to }: Ends) => `Remove the link from ${from} to ${to}`,
  'links.search': 'Find the other card',
  'links.no-match': 'No card matches, or it is linked that way already.',
  'links.outgoing': 'This card',
  'links.incoming': 'Cards that use it',
  'links.more': ({ count }: { count: number }) => `Show more (${count} left)`,
  'links.drop-hint': 'Drop on a card',
  'links.keys-hint': 'R reads · W writes · C calls',
  'links.other-player': ({ from, to }: Ends) => `${from} means another player’s ${to}`,
};
