import { plural } from '../plural';
import { engine } from './simulate-engine';
import { tools } from './simulate-tools';

export const simulate = {
  ...engine,
  ...tools,
  'simulate.scenario.respawn': 'Respawn',
  'simulate.scenario.swap-body': 'Another body',
  'simulate.scenario.spectate': 'Spectating',
  'simulate.scenario.late-join': 'Late join',
  'simulate.scenario.reconnect': 'Reconnect',
  'simulate.scenario.seamless-travel': 'Seamless travel',
  'simulate.scenario.hard-travel': 'Hard travel',
  'simulate.scenario.quit': 'Quit',
  'simulate.what-if': 'For comparison only: this game uses the other kind of travel.',

  'simulate.outcome.lost': 'Lost',
  'simulate.outcome.unseen': 'Unseen',
  'simulate.outcome.stale': 'Stale',
  'simulate.outcome.copied': 'Copied',
  'simulate.outcome.reset': 'Reset',
  'simulate.outcome.kept': 'Kept',

  'simulate.machine.standalone': 'The one machine',
  'simulate.machine.listen': 'The host’s machine',
  'simulate.machine.dedicated': 'The server',
  'simulate.machine.owner': 'This player’s machine',
  'simulate.machine.other': 'Another player’s machine',
  'simulate.presence.original': 'Original',
  'simulate.presence.copy': 'Copy',
  'simulate.presence.separate': 'Its own',
  'simulate.presence.absent': 'Absent',

  'simulate.view': 'Simulate',
  'simulate.command': ({ scenario }: { scenario: string }): string => `Simulate: ${scenario}`,
  'simulate.show-me': 'Show me',
  'simulate.group.network': 'Network',
  'simulate.group.scenarios': 'What survives',
  'simulate.group.flow': 'Flow and camera',
  'simulate.page.machines': 'Machines',
  'simulate.page.calls': 'Where a call runs',
  'simulate.page.bandwidth': 'Bandwidth',
  'simulate.page.match': 'Match flow',
  'simulate.page.login': 'Login',
  'simulate.page.rig': 'Camera setup',
  'simulate.about.machines': 'Which of one player’s objects exist on each machine?',
  'simulate.about.calls': 'Who owns an actor decides where a call on it runs.',
  'simulate.about.bandwidth': 'What the values that keep changing cost to send.',
  'simulate.about.match': 'The states of a match, and the rules that lead from one to the next.',
  'simulate.about.login': 'The order in which your classes are created.',
  'simulate.about.rig': 'What the look input and the move input will turn.',
  'simulate.about.respawn': 'A player dies, and comes back in a new body.',
  'simulate.about.swap-body': 'A player gets into a vehicle, or takes another body.',
  'simulate.about.spectate': 'A player leaves their body to watch.',
  'simulate.about.late-join': 'Someone joins in mid-match. What reaches their machine?',
  'simulate.about.reconnect': 'A player drops out, and comes back a minute later.',
  'simulate.about.seamless-travel': 'The game moves to the next map, and players stay connected.',
  'simulate.about.hard-travel': 'The game loads the next map, and players rejoin.',
  'simulate.about.quit': 'The game is closed, and started again the next day.',

  'simulate.not-alone': 'A single-player game has no late join and no reconnect.',
  'simulate.not-alone.hint': 'Choose a listen or a dedicated server in the project settings to play this.',
  'simulate.no-outcomes': 'No placed card holds a value that this could touch.',
  'simulate.no-classes': 'This project has no classes',
  'simulate.no-classes.hint': 'Add some on the board, and place requirements in them.',
  'simulate.tally': ({ outcome, count }: { outcome: string; count: number }): string =>
    `${outcome}: ${count.toLocaleString('en-US')}`,
  'simulate.go-wrong': ({ count }: { count: number }): string => plural(count, 'card goes wrong', 'cards go wrong'),
  'simulate.outcome.lost.why': 'Still needed, but gone with the object that held it.',
  'simulate.outcome.unseen.why': 'Never reaches the players who must see it.',
  'simulate.outcome.stale.why': 'Should have been reset, but keeps its old value.',
  'simulate.outcome.copied.why': 'Arrives only if a programmer copies or saves it.',
  'simulate.outcome.reset.why': 'Is reset, as it should be.',
  'simulate.outcome.kept.why': 'Is there afterwards, with its current value.',
  'simulate.guessed': 'Based on guessed needs',

  'simulate.play': 'Play',
  'simulate.replay': 'Replay',
  'simulate.pause': 'Pause',
  'simulate.back': 'Previous step',
  'simulate.next': 'Next step',
  'simulate.steps': 'Steps',
  'simulate.step': ({ step, call }: { step: number; call: string }): string => `Step ${step}: ${call}`,
  'simulate.before': 'Before',
  'simulate.before.hint': 'Each line is the life of an object, or of a value in it. Play, or go step by step.',
  'simulate.controller': 'The next map uses',
  'simulate.controller.base': 'Under GameModeBase the controller is always new.',
  'simulate.login.hint':
    'Players who arrive by seamless travel skip PreLogin, Login and PostLogin. BeginPlay often runs before any body exists, and on a client the objects arrive in no fixed order.',
  'simulate.condition.untouched': 'Same object',
  'simulate.condition.by-hand': 'Your code resets it',
  'simulate.condition.unreliable': 'May be replaced',
  'simulate.condition.absent': 'Not there',
  'simulate.condition.reset': 'Being reset',
  'simulate.condition.leave': 'Left behind',
  'simulate.condition.destroy': 'Destroyed',
  'simulate.condition.spawn': 'New object',
  'simulate.condition.arrived': 'Now there',
  'simulate.condition.copy': 'New, with a copy',
  'simulate.show-all': ({ count }: { count: number }): string => `Show all ${count.toLocaleString('en-US')}`,
  'simulate.show-inherited': ({ count }: { count: number }): string =>
    `Show ${count.toLocaleString('en-US')} inherited`,
  'simulate.hide-inherited': 'Hide inherited',
  'simulate.show-empty': ({ count }: { count: number }): string =>
    `Show ${plural(count, 'class', 'classes')} with no cards here`,
  'simulate.hide-empty': 'Hide classes with no cards here',
  'simulate.arrow': 'Travel between maps',
  'simulate.leaves-match': 'This travel leaves the match for a single-player map, so what it loses does not count.',
  'simulate.left-behind': ({ map, name }: { map: string; name: string }): string =>
    `The PlayerState of ${map} is not ${name} or a child of it, so there is nowhere to copy it to.`,
  'simulate.no-arrow': 'No travel of this kind starts here.',
  'simulate.no-arrow.hint': 'Draw travel between two maps to play it.',
  'simulate.offline-map': 'A single-player map has no late join and no reconnect.',
  'simulate.offline-map.hint': 'Choose a map that runs on a listen or a dedicated server to play this.',
  'simulate.match.no-mode': 'This map has no GameMode',
  'simulate.match.no-mode.hint': 'Match flow belongs to a GameMode. Give the map one first.',
  'simulate.match.inherited': ({ name }: { name: string }): string =>
    `This flow is inherited from ${name}, and a change here changes it there.`,
  'simulate.cli.map': 'Simulate only this map, given by id or name, and the travel that leaves it',
  'simulate.cli.unknown-map': ({ name, known }: { name: string; known: string }): string =>
    `There is no map “${name}”. ${known ? `Choose one of: ${known}.` : 'The project has none.'}`,
  'simulate.show-fewer': 'Show fewer',

  'simulate.machines.times': ({ count }: { count: number }): string => `×${count}`,
  'simulate.machines.total': 'In all',
  'simulate.machines.parent': 'Parent',
  'simulate.machines.missed': 'Never arrives',
  'simulate.machines.what-if': 'For comparison only: the project’s settings do not change.',
  'simulate.machines.autonomous': 'Autonomous proxy',
  'simulate.machines.simulated': 'Simulated proxy',
  'simulate.machines.legend':
    'The server’s original has authority. A copy (proxy) receives its values and sends none back. “Its own” is a separate object that knows nothing of this player’s.',

  'simulate.bandwidth.ceiling': 'Ceiling',
  'simulate.bandwidth.estimate': 'Estimate',
  'simulate.bandwidth.budget': 'Budget of one connection, B/s',
  'simulate.bandwidth.scope': 'Count',
  'simulate.bandwidth.scope.connection': 'One connection',
  'simulate.bandwidth.scope.server': 'The whole server',
  'simulate.bandwidth.hz': 'Changes/s',
  'simulate.bandwidth.bytes': 'Bytes',
  'simulate.bandwidth.line': ({ bytes }: { bytes: number }): string =>
    `Budget, dashed: ${bytes.toLocaleString('en-US')} B/s`,
  'simulate.bandwidth.total': ({ percent }: { percent: number }): string =>
    `All cards: ${percent.toLocaleString('en-US', { maximumFractionDigits: 1 })}% of the budget`,
  'simulate.bandwidth.rate': ({ bytes }: { bytes: number }): string =>
    `${bytes.toLocaleString('en-US', { maximumFractionDigits: 1 })} B/s`,
  'simulate.bandwidth.connection': ({
    ceiling,
    estimate,
    budget,
  }: {
    ceiling: number;
    estimate: number;
    budget: number;
  }): string =>
    `One connection receives about ${estimate.toLocaleString('en-US')} B/s, at most ${ceiling.toLocaleString('en-US')}, and its budget is ${budget.toLocaleString('en-US')}.`,
  'simulate.bandwidth.caveat':
    'The ceiling sends every change; the estimate sends no faster than the class updates and the server ticks. Both leave out headers, relevancy and dormancy.',
  'simulate.bandwidth.none': 'No shared card says how often it changes (hz), so nothing is counted.',
  'simulate.bandwidth.hint': 'A value counts once you say how often it changes.',
  'simulate.bandwidth.empty': 'No value is sent to players yet',
  'simulate.bandwidth.empty.hint':
    'Place data that players must see in a class that reaches them, such as GameState, PlayerState or a body.',
  'simulate.bandwidth.alone': 'This game sends nothing',
  'simulate.bandwidth.alone.hint':
    'It has no remote player. Choose a server in the project settings to see what it would cost online.',
  'simulate.bandwidth.of': ({ need, id }: { need: string; id: string }): string => `${need}: ${id}`,
  'simulate.bad-number': ({ label, typed, min, max }: { label: string; typed: string; min: number; max: number }) =>
    `${label} is unchanged: “${typed}” is not a number from ${min} to ${max.toLocaleString('en-US')}.`,
  'simulate.bandwidth.moves': ({ id }: { id: string }): string => `What moving ${id} would change`,
  'simulate.bandwidth.select': 'Select a card that has a cost to see what a move would change.',
  'simulate.bandwidth.here': 'Is here',
  'simulate.bandwidth.move': 'Move',
  'simulate.bandwidth.move-to': ({ name }: { name: string }): string => `Move to ${name}`,

  'simulate.cli.summary': 'Show what survives, who sees what, and what it costs',
  'simulate.cli.unknown': ({ name, known }: { name: string; known: string }): string =>
    `There is no scenario “${name}”. Choose one of: ${known}.`,
  'simulate.cli.instances': ({ net, players }: { net: string; players: number }): string =>
    `Objects over all machines (${net}, ${plural(players, 'player')})`,
  'simulate.cli.cost': ({ ceiling, estimate }: { ceiling: number; estimate: number }): string =>
    `ceiling ${ceiling.toLocaleString('en-US')} B/s, estimate ${estimate.toLocaleString('en-US')} B/s`,
};
