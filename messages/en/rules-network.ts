export const networkRules = {
  'rule.not-on-clients.title': 'Players never get it',
  'rule.not-on-clients.problem':
    'It exists only on the server, so players online never see it. It works for the host at best.',
  'rule.not-on-clients.reason':
    'GameMode, AIController and services exist only on the server. A client that asks for one gets null.',
  'rule.not-on-clients.fix':
    'Let the server decide, and keep the result where players can see it: GameState for the match, PlayerState for a player.',
  'rule.not-on-clients.otherwise':
    'What only the rules use, such as a spawn queue, is right here: say that only the server sees it.',

  'rule.hidden-from-others.title': 'Others cannot see it',
  'rule.hidden-from-others.problem': 'Other players must see it, but it is replicated only to its owner.',
  'rule.hidden-from-others.reason':
    'A client has only its own PlayerController. The other players’ controllers are never sent to it.',
  'rule.hidden-from-others.fix': 'Move it to PlayerState, or to the body if it ends with a life.',
  'rule.hidden-from-others.otherwise':
    'To keep a secret within a team, some games send it to each teammate’s controller by hand.',

  'rule.not-replicated.title': 'Not replicated',
  'rule.not-replicated.problem':
    'It is not replicated, so each machine has its own value and players see different things.',
  'rule.not-replicated.reason':
    'Each machine makes its own GameInstance, saves and subsystems, and they never replicate.',
  'rule.not-replicated.fix':
    'Move it to a replicated class. If it must also outlive the level, split it into one card that keeps it and one that shows it.',
  'rule.not-replicated.otherwise':
    'If each machine fetches it from an online service, it needs no replication: say that only this machine sees it.',

  'rule.no-owner.title': 'No owner to send it to',
  'rule.no-owner.problem':
    'It is meant for one player, but no player owns this class, so either everyone gets it or nobody does.',
  'rule.no-owner.reason':
    'No client owns the GameState, so an owner-only property or a Client RPC on it reaches no one.',
  'rule.no-owner.fix': 'Move it to PlayerController, which goes to its own player alone.',
  'rule.no-owner.otherwise': 'If it is no secret, send it to everyone and let each screen pick out its own.',

  'rule.private-data-broadcast.title': 'Everyone receives it',
  'rule.private-data-broadcast.problem':
    'It is private, but it is replicated to opponents too, and a cheat can show it to them.',
  'rule.private-data-broadcast.reason':
    'GameState and every PlayerState are sent to all clients, unless a property has a condition.',
  'rule.private-data-broadcast.fix':
    'Move a player’s secret to PlayerController, and a team’s to an actor that is relevant to that team alone.',
  'rule.private-data-broadcast.otherwise':
    'PlayerState with COND_OwnerOnly is a common home for an inventory, above all when bots need one too.',

  'rule.shared-fact-on-player.title': 'One copy per player',
  'rule.shared-fact-on-player.problem':
    'It is shared, but each player has a separate copy. The copies can disagree, and each is lost when its player leaves.',
  'rule.shared-fact-on-player.reason':
    'There is one of this class for each player or body, so one value would have many copies.',
  'rule.shared-fact-on-player.fix': 'Move it to GameState, which exists once in a match.',
  'rule.shared-fact-on-player.otherwise':
    'A team total can be summed from its players when shown. Then the card is each player’s share: say that it is the player’s.',

  'rule.player-data-on-match.title': 'One copy for all players',
  'rule.player-data-on-match.problem':
    'Each player needs their own, but here they share one value, or get each other’s when someone joins or leaves.',
  'rule.player-data-on-match.reason':
    'There is one of this class in the match, so it would need a list by player, maintained by hand.',
  'rule.player-data-on-match.fix': 'Move it to PlayerState. GameState already lists them all in PlayerArray.',
  'rule.player-data-on-match.otherwise':
    'A results table that must still list the players who have left belongs on GameState.',

  'rule.client-decides.title': 'Players can cheat',
  'rule.client-decides.problem': 'The client decides it, so a player with a modified game can cheat.',
  'rule.client-decides.reason':
    'A client runs on the player’s machine, and the server cannot tell a true report from a false one.',
  'rule.client-decides.fix': 'Let the client ask and the server decide.',
  'rule.client-decides.otherwise':
    'Co-op games among friends often trust the client. Shooters let it claim a hit, which the server then checks.',

  'rule.no-screen-on-server.title': 'The server has no screen',
  'rule.no-screen-on-server.problem':
    'It runs only on the server, so players online never see or hear it. It works for the host at best.',
  'rule.no-screen-on-server.reason': 'This class exists only on the server, which draws nothing for anyone else.',
  'rule.no-screen-on-server.fix': 'Move it to HUD or a widget, which reads a replicated value or listens for an event.',
  'rule.no-screen-on-server.otherwise': 'A debug overlay for the host alone can stay.',

  'rule.client-reads-server-only.title': 'Null on clients',
  'rule.client-reads-server-only.problem': 'It reads a value that stays on the server, so online it gets nothing.',
  'rule.client-reads-server-only.reason':
    'What exists only on the server, or is kept for it alone, is null or still its default on a client.',
  'rule.client-reads-server-only.fix':
    'Move the value to a class that reaches the client, or let the server write a copy there.',
  'rule.client-reads-server-only.otherwise': 'A panel for the host of a listen server alone can read the GameMode.',

  'rule.reads-others-private-data.title': 'Reads owner-only data',
  'rule.reads-others-private-data.problem':
    'It reads an owner-only value, so it shows the viewer’s own and blanks for every other player.',
  'rule.reads-others-private-data.reason':
    'A client receives neither other players’ controllers nor their owner-only values.',
  'rule.reads-others-private-data.fix': 'Make the value public on PlayerState, or publish a copy there.',
  'rule.reads-others-private-data.otherwise':
    'If the screen shows only the viewer’s own value, say that it is the player’s, not the match’s.',

  'rule.reads-out-of-range.title': 'Far players are missing',
  'rule.reads-out-of-range.problem':
    'It reads from other players’ bodies, so players who are far away or dead are missing from it.',
  'rule.reads-out-of-range.reason':
    'A client has only the bodies within 150 m. PlayerStates reach it from any distance.',
  'rule.reads-out-of-range.fix': 'Keep a copy on PlayerState, and read that.',
  'rule.reads-out-of-range.otherwise':
    'On a small map, or with bodies marked always relevant, every living body is there.',

  'rule.rpc-without-owner.title': 'The request is dropped',
  'rule.rpc-without-owner.problem': 'Its request never reaches the server, so nothing happens for anyone but the host.',
  'rule.rpc-without-owner.reason':
    'A client reaches the server only by a Run on Server event (Server RPC) on an actor that it owns. Any other call is dropped.',
  'rule.rpc-without-owner.fix': 'Add a request on PlayerController, which checks it on the server and passes it on.',
  'rule.rpc-without-owner.otherwise':
    'An actor that was given to the player with SetOwner, such as a held weapon, can take the RPC itself.',

  'rule.server-touches-ui.title': 'The server has no widgets',
  'rule.server-touches-ui.problem':
    'It changes the UI from the server, so players online see no change. It works for the host at best.',
  'rule.server-touches-ui.reason': 'HUD and widgets exist only on their player’s machine, out of the server’s reach.',
  'rule.server-touches-ui.fix': 'Let the screen read a replicated value, or listen for an event that the server sends.',
  'rule.server-touches-ui.otherwise': 'Code that only ever runs for the host of a listen server can do it.',

  'rule.reaches-other-player.title': 'Only its player has it',
  'rule.reaches-other-player.problem':
    'It uses something of another player’s that exists only for that player, so it gets null or its own.',
  'rule.reaches-other-player.reason':
    'A client has its own PlayerController, abilities, UI and GameInstance, and no other player’s.',
  'rule.reaches-other-player.fix':
    'Ask the server through your own PlayerController, or read the value from the other player’s PlayerState.',
  'rule.reaches-other-player.otherwise': 'It works in split screen, where every player is on one machine.',
};
