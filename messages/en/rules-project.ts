export const projectRules = {
  'rule.mismatched-game-state.title': 'The pair does not match',
  'rule.mismatched-game-state.problem':
    'The match never properly starts: play does not begin, or players never learn that it has.',
  'rule.mismatched-game-state.reason': 'GameMode works only with GameState, and GameModeBase only with GameStateBase.',
  'rule.mismatched-game-state.fix':
    'Switch both: to GameMode and GameState for a game with matches, else to the Base pair.',
  'rule.mismatched-game-state.otherwise': 'There is no good reason to mix them.',

  'rule.match-flow-needs-game-mode.title': 'No match states here',
  'rule.match-flow-needs-game-mode.problem': 'The match never moves on from one phase to the next.',
  'rule.match-flow-needs-game-mode.reason':
    'GameModeBase has no match states. Only GameMode runs them, and only GameState sends them to players.',
  'rule.match-flow-needs-game-mode.fix': 'Switch to GameMode and GameState.',
  'rule.match-flow-needs-game-mode.otherwise':
    'Lyra stays on the Base pair and runs phases of its own. If you do, turn this rule off.',

  'rule.incomplete-roster.title': 'The roster has a gap',
  'rule.incomplete-roster.problem':
    'Players get the engine’s stock class where the design has none, such as a flying sphere for a body.',
  'rule.incomplete-roster.reason':
    'GameMode spawns the classes that its roster names, and the engine’s own for an empty slot.',
  'rule.incomplete-roster.fix': 'Add the missing classes. Each takes its slot by itself.',
  'rule.incomplete-roster.otherwise':
    'A stock class is fine where the game asks nothing of it, as with HUD when the controller mounts the widgets.',

  'rule.bandwidth-budget.title': 'Over the network budget',
  'rule.bandwidth-budget.problem': 'In a full match, players see others stutter and values arrive late.',
  'rule.bandwidth-budget.reason':
    'A connection carries 100,000 bytes a second by default. Past that, the server holds updates back.',
  'rule.bandwidth-budget.fix': 'Send the costliest values less often or to fewer players, or raise the budget.',
  'rule.bandwidth-budget.otherwise':
    'The estimate ignores relevancy and dormancy. On a large map, where few players are near each other, the real cost is far lower.',

  'rule.duplicate-requirement.title': 'Said twice',
  'rule.duplicate-requirement.problem': 'It may be built twice, or changed in one place and not in the other.',
  'rule.duplicate-requirement.reason':
    'Each requirement lives in exactly one class, and two cards have the same words.',
  'rule.duplicate-requirement.fix': 'Merge the cards, or reword one to say how it differs.',
  'rule.duplicate-requirement.otherwise':
    'Two things can share a name, such as a player’s health and a door’s. Say whose in the text.',

  'rule.missing-state.title': 'Nothing holds the value',
  'rule.missing-state.problem': 'A rule or a screen uses a value that nobody has been asked to build.',
  'rule.missing-state.reason':
    'Rules decide and screens show. The value itself needs a card, in a class that keeps and sends it.',
  'rule.missing-state.fix': 'Add a card for the value, linked to what uses it.',
  'rule.missing-state.otherwise': 'The engine already holds some values, such as a player’s name and ping.',

  'rule.vague-requirement.title': 'Too vague to place',
  'rule.vague-requirement.problem': 'Nobody could tell from playing whether it was built.',
  'rule.vague-requirement.reason': 'It names no value, decision, input or display that a class could hold.',
  'rule.vague-requirement.fix': 'Rewrite it as what the player does and sees, or set it aside.',
  'rule.vague-requirement.otherwise':
    'Design pillars are meant to be broad. Set them aside and they stay in the project.',

  'rule.compound-requirement.title': 'Several in one',
  'rule.compound-requirement.problem': 'One part of it may be built and the rest forgotten.',
  'rule.compound-requirement.reason': 'The sentence asks for several things, which may belong in different classes.',
  'rule.compound-requirement.fix': 'Split it into linked cards, and place each.',
  'rule.compound-requirement.otherwise': 'If every part belongs in the same class, one card will do.',

  'rule.unplaced.title': 'Not placed yet',
  'rule.unplaced.problem': 'It is in no class yet, so nobody will build it.',
  'rule.unplaced.reason': 'The contract gives work to the owners of classes.',
  'rule.unplaced.fix': 'Drag it onto a class, or set it aside.',
  'rule.unplaced.otherwise': 'Story, art and schedules need no class. Set them aside.',

  'rule.unchecked.title': 'Not checked',
  'rule.unchecked.problem': 'It may be in the wrong class: too little is known to tell.',
  'rule.unchecked.reason':
    'Whether the class is right hangs on a need that nobody has set and the words do not settle.',
  'rule.unchecked.fix': 'Answer the card’s one question, or confirm the guesses.',
  'rule.unchecked.otherwise': 'In a first rough pass it is fine to leave these for the review.',

  'rule.stale-waiver.title': 'A waiver is out of date',
  'rule.stale-waiver.problem': 'It would hide the problem if that came back for a new reason.',
  'rule.stale-waiver.reason': 'The finding that the waiver was written for is gone.',
  'rule.stale-waiver.fix': 'Remove the waiver.',
  'rule.stale-waiver.otherwise': 'Keep it for a moment if you are only trying the card in another class.',
};
