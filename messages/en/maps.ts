import { plural } from '../plural';

type Named = { name: string };

export const maps = {
  'maps.chosen': 'Map shown',
  'maps.view': 'Maps',
  'maps.map': 'Map',
  'maps.details': 'Map or travel',
  'maps.add': 'Add a map…',
  'maps.add.confirm': 'Add the map',
  'maps.new': 'New map',
  'maps.name': 'Name',
  'maps.name.taken': ({ name }: Named) => `There is already a map called ${name}.`,
  'maps.first': ({ name }: Named) => `What you have so far becomes the map “${name}”, with the same classes.`,
  'maps.preset': 'Kind of map',
  'maps.preset.menu': 'Menu',
  'maps.preset.menu.hint': 'Runs on one machine, before the player joins a game.',
  'maps.preset.lobby': 'Lobby',
  'maps.preset.lobby.hint':
    'Players gather online before a match. With the match’s PlayerState, seamless travel can carry their choices.',
  'maps.preset.match': 'Match',
  'maps.preset.match.hint': 'Another way to play: rules of its own, with the same players’ classes.',
  'maps.net.game': ({ net }: { net: string }) => `As the game (${net})`,
  'maps.class.new': 'New class',
  'maps.class.named': ({ name }: Named) => `New: ${name}`,
  'maps.same-classes': 'The map uses that GameMode’s default classes, so no class is added.',
  'maps.no-mode': 'The engine’s own GameMode',
  'maps.show': 'Show on the board',
  'maps.remove': 'Remove the map',
  'maps.remove-selected': 'Remove the selected map or travel',
  'maps.remove.with-classes': 'Remove with these classes',
  'maps.remove.question': ({ name }: Named) => `Remove the map ${name}?`,
  'maps.remove.hint': ({ names }: { names: readonly string[] }) =>
    `Its travel goes with it, and every card stays in its class.${
      names.length > 0 ? ` These classes are empty, and no other map uses them: ${names.join(', ')}.` : ''
    }`,
  'maps.draw': 'To add travel, drag a map’s arrow onto the next map.',
  'maps.travel': 'Travel',
  'maps.travel.to': 'Travel to',
  'maps.travel.again': 'Next round',
  'maps.travel.none': ({ kind }: { kind: string }) => `Until you draw travel, the game’s setting applies: ${kind}.`,
  'maps.travel.title': ({ from, to }: { from: string; to: string }) => `From ${from} to ${to}`,
  'maps.travel.offline': 'Travel to or from a single-player map is always hard in the engine.',
  'maps.travel.remove': 'Remove the travel',
  'maps.travel.leaves': 'Leaves the match',
  'maps.travel.loses': ({ count, isGuessed }: { count: number; isGuessed: boolean }) =>
    `${isGuessed ? 'Probably loses' : 'Loses'} ${plural(count, 'card')}`,
  'maps.travel.lost': 'Lost on the way',
  'maps.travel.no-loss': 'No open problem says that a card is lost here.',
  'maps.travel.unchecked': 'The player leaves the match here, so this travel is not checked.',
  'maps.travel.by-arrows': 'Hard or seamless travel is set on each arrow.',
  'maps.travel.open': 'Maps and travel',
  'maps.own-net': ({ names }: { names: readonly string[] }) => `Maps with another network mode: ${names.join(', ')}.`,
};
