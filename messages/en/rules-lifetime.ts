export const lifetimeRules = {
  'rule.ui-holds-logic.title': 'UI should only display',
  'rule.ui-holds-logic.problem':
    'It is kept in the UI, so it is lost when the screen closes and no other player gets it.',
  'rule.ui-holds-logic.reason':
    'HUD and widgets exist on one player’s machine, and are made and destroyed as screens open and close.',
  'rule.ui-holds-logic.fix':
    'Move it to the class that owns the value or the decision, and let the widget read it from there.',
  'rule.ui-holds-logic.otherwise':
    'A widget may keep what only the screen cares about, such as the selected tab or a scroll position.',

  'rule.asset-is-read-only.title': 'Assets never change',
  'rule.asset-is-read-only.problem':
    'It changes in play, but an asset is read-only: a change affects everything that uses the asset, and is not replicated or saved.',
  'rule.asset-is-read-only.reason':
    'Each machine loads one copy of an asset and shares it. It is neither replicated nor saved.',
  'rule.asset-is-read-only.fix':
    'Keep the tuning number in the asset, and move the value that changes to a gameplay class.',
  'rule.asset-is-read-only.otherwise':
    'A number that designers tune and the game only reads belongs here: say that nobody changes it.',

  'rule.lost-on-respawn.title': 'Lost on respawn',
  'rule.lost-on-respawn.problem': 'It goes back to its starting value each time the player dies.',
  'rule.lost-on-respawn.reason': 'A respawn destroys the body and makes a new one from its defaults.',
  'rule.lost-on-respawn.fix':
    'Move a rule to GameMode, a value of the match or a team to GameState, and a player’s value to PlayerState, or to PlayerController if it is private.',
  'rule.lost-on-respawn.otherwise':
    'Some games never destroy the body: they hide it and teleport it. Waive this if yours does, and never swaps bodies.',

  'rule.lost-on-travel.title': 'Lost on the next map',
  'rule.lost-on-travel.problem': 'Players lose it when the next map loads.',
  'rule.lost-on-travel.reason': 'Loading a map destroys the world and the actors in it. Only GameInstance stays.',
  'rule.lost-on-travel.fix':
    'Move it to GameInstance. If other machines must see it too, split it, or use PlayerState and seamless travel, which needs ServerTravel (not Open Level) and, in Play In Editor, net.AllowPIESeamlessTravel=1. If the maps have different PlayerState classes, put it in a parent of both.',
  'rule.lost-on-travel.otherwise':
    'A game that streams all its levels into one persistent map never travels. There, “the match” is long enough.',

  'rule.lost-on-quit.title': 'Lost on quit',
  'rule.lost-on-quit.problem': 'It follows the player from map to map, but is gone the next time they start the game.',
  'rule.lost-on-quit.reason': 'Seamless travel copies a PlayerState in memory. Nothing writes it to disk.',
  'rule.lost-on-quit.fix': 'Keep it in a save or a backend, and let PlayerState show a copy for the match.',
  'rule.lost-on-quit.otherwise':
    'If a service already loads it at login and stores every change, this card is the copy: say that it lasts across maps.',

  'rule.lost-on-reconnect.title': 'Lost on reconnect',
  'rule.lost-on-reconnect.problem': 'A player who drops and comes back finds it reset.',
  'rule.lost-on-reconnect.reason':
    'A returning player gets a new PlayerController. GameMode keeps a copy of their PlayerState for 300 seconds; GameModeBase does not.',
  'rule.lost-on-reconnect.fix': 'Put it on PlayerState, use GameMode and GameState, and copy it in CopyProperties.',
  'rule.lost-on-reconnect.otherwise':
    'Teams with their own session service restore a player from it at login, and waive this.',

  'rule.outlives-body.title': 'Stays after death',
  'rule.outlives-body.problem': 'It is not reset on death, so the player respawns with the value from their last life.',
  'rule.outlives-body.reason': 'A respawn replaces only the body. Every other class keeps its values.',
  'rule.outlives-body.fix': 'Move it to the body, which is new for each life, or reset it by hand at every respawn.',
  'rule.outlives-body.otherwise':
    'Lyra keeps health on PlayerState, beside its ability system, and resets it at each respawn. Waive this if you do the same.',

  'rule.outlives-match.title': 'Leaks into next match',
  'rule.outlives-match.problem': 'It is never reset, so the next match starts with the value from the last one.',
  'rule.outlives-match.reason': 'GameInstance, saves and services last through every map, and nothing resets them.',
  'rule.outlives-match.fix': 'Move it to a class that ends with the level, or clear it by hand when a match starts.',
  'rule.outlives-match.otherwise':
    'A results screen on another map needs the last match’s figures. Carry them on purpose, and clear them once shown.',

  'rule.input-dies-with-body.title': 'No input while dead',
  'rule.input-dies-with-body.problem': 'This input stops working while the player is dead, spectating or in a vehicle.',
  'rule.input-dies-with-body.reason': 'A body’s input bindings work only while that body is possessed.',
  'rule.input-dies-with-body.fix': 'Bind it on PlayerController, which is there for the whole level.',
  'rule.input-dies-with-body.otherwise':
    'The engine’s templates bind camera look on the Character. That is fine where the dead have no camera of their own.',

  'rule.cue-holds-logic.title': 'A cue only displays',
  'rule.cue-holds-logic.problem':
    'It is in a Gameplay Cue, so it may be skipped, and it never happens on a dedicated server.',
  'rule.cue-holds-logic.reason': 'A Gameplay Cue is sent unreliably, and each client plays it by itself.',
  'rule.cue-holds-logic.fix':
    'Move it to the ability, effect or class that causes the cue, and leave only the sound and the visuals here.',
  'rule.cue-holds-logic.otherwise': 'If it only shows or plays something, say that it is a display.',

  'rule.not-on-this-map.title': 'Not on this map',
  'rule.not-on-this-map.problem': 'It uses a class that its own map does not have, so it gets null.',
  'rule.not-on-this-map.reason': 'Each map makes only its own GameMode and that GameMode’s default classes.',
  'rule.not-on-this-map.fix':
    'Move the card that it uses to a parent that both maps’ classes share, or to the class that this map has.',
  'rule.not-on-this-map.otherwise':
    'A class that is on several maps may check which one it is on before it casts. Waive this if yours does.',
};
