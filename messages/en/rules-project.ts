export const projectRules = {
  'rule.mismatched-game-state.title': 'Mismatched GameState',
  'rule.mismatched-game-state.problem':
    'The GameMode and the GameState have mismatched parent classes, so the match never starts properly.',
  'rule.mismatched-game-state.reason': 'GameMode works only with GameState, and GameModeBase only with GameStateBase.',
  'rule.mismatched-game-state.fix':
    'Use GameMode and GameState for a game with matches, or else GameModeBase and GameStateBase.',
  'rule.mismatched-game-state.otherwise': 'There is no good reason to mix them.',

  'rule.match-flow-needs-game-mode.title': 'No match states here',
  'rule.match-flow-needs-game-mode.problem':
    'The design needs match states, which GameModeBase lacks, so the match never moves to its next phase.',
  'rule.match-flow-needs-game-mode.reason':
    'GameModeBase has no match states. Only GameMode runs them, and only GameState sends them to players.',
  'rule.match-flow-needs-game-mode.fix': 'Switch to GameMode and GameState.',
  'rule.match-flow-needs-game-mode.otherwise':
    'Lyra uses GameModeBase and runs phases of its own. If you do too, turn this rule off.',

  'rule.incomplete-roster.title': 'Missing default class',
  'rule.incomplete-roster.problem':
    'One of the GameMode’s default classes is missing, so players get the engine’s own, such as a flying sphere for a Pawn.',
  'rule.incomplete-roster.reason':
    'GameMode spawns its default classes, and uses the engine’s own for any that is not set.',
  'rule.incomplete-roster.fix':
    'Add each missing class, or name one that you have among the GameMode’s default classes.',
  'rule.incomplete-roster.otherwise':
    'The engine’s class is fine where the game asks nothing of it, as with HUD when the controller creates the widgets.',

  'rule.duplicate-class-name.title': 'Duplicate class name',
  'rule.duplicate-class-name.problem':
    'Two classes have one name, so the game will not compile, and nobody can tell which a card is in.',
  'rule.duplicate-class-name.reason': 'Unreal knows a class by its name, without its prefix and in any letter case.',
  'rule.duplicate-class-name.fix': 'Merge the classes if they are the same thing, or rename one.',
  'rule.duplicate-class-name.otherwise': 'Blueprints can share a name if the contract gives them different folders.',

  'rule.invalid-class-name.title': 'Invalid class name',
  'rule.invalid-class-name.problem':
    'Unreal will not accept the class’s name, so the code and the contract will name it differently.',
  'rule.invalid-class-name.reason':
    'A C++ class’s name has only ASCII letters, digits and underscores, starts with A for an Actor and U for any other object, and is not one of the engine’s.',
  'rule.invalid-class-name.fix': 'Rename the class.',
  'rule.invalid-class-name.otherwise':
    'A Blueprint-only class may have a name in any language, without spaces or punctuation. The prefix may be left off.',

  'rule.attachment-cycle.title': 'Attached in a circle',
  'rule.attachment-cycle.problem':
    'Components are attached to each other, so no actor has them and they never exist in the game.',
  'rule.attachment-cycle.reason': 'A component is created, replicated and destroyed with the actor that owns it.',
  'rule.attachment-cycle.fix': 'Detach one of them, and attach it to an actor.',
  'rule.attachment-cycle.otherwise': 'Components that only use each other can both be attached to the same actor.',

  'rule.bandwidth-budget.title': 'Over the network budget',
  'rule.bandwidth-budget.problem':
    'Too much is replicated: in a full match, other players stutter and values arrive late.',
  'rule.bandwidth-budget.reason':
    'A connection sends up to 100,000 bytes a second by default. Past that, the server holds updates back.',
  'rule.bandwidth-budget.fix': 'Send the costliest values less often or to fewer players, or raise the budget.',
  'rule.bandwidth-budget.otherwise':
    'The estimate ignores relevancy and dormancy. On a large map, where few players are near each other, the real cost is far lower.',

  'rule.duplicate-requirement.title': 'Duplicate card',
  'rule.duplicate-requirement.problem':
    'Another card says the same, so it may be built twice or changed in only one place.',
  'rule.duplicate-requirement.reason':
    'Each requirement lives in exactly one class, and two cards have the same words.',
  'rule.duplicate-requirement.fix': 'Merge the cards, or reword one to say how it differs.',
  'rule.duplicate-requirement.otherwise':
    'Two of the game’s own classes, such as two traps, may each have the same card. Place each in its class.',

  'rule.missing-state.title': 'Nothing holds the value',
  'rule.missing-state.problem': 'It uses a value that no card holds, so nobody will build that value.',
  'rule.missing-state.reason':
    'Rules decide and screens show. The value itself needs a card, in a class that keeps and sends it.',
  'rule.missing-state.fix': 'Add a card for the value, linked to what uses it.',
  'rule.missing-state.otherwise': 'The engine already holds some values, such as a player’s name and ping.',

  'rule.vague-requirement.title': 'Too vague to place',
  'rule.vague-requirement.problem': 'Too vague to build: nothing here can be tested.',
  'rule.vague-requirement.reason': 'It names no value, decision, input or display that a class could hold.',
  'rule.vague-requirement.fix': 'Rewrite it as what the player does and sees, or set it aside.',
  'rule.vague-requirement.otherwise':
    'Design pillars are meant to be broad. Set them aside and they stay in the project.',

  'rule.compound-requirement.title': 'Several requirements',
  'rule.compound-requirement.problem':
    'This card holds several requirements, so one may be built and the rest forgotten.',
  'rule.compound-requirement.reason': 'The sentence asks for several things, which may belong in different classes.',
  'rule.compound-requirement.fix': 'Split it into linked cards, and place each.',
  'rule.compound-requirement.otherwise': 'If every part belongs in the same class, one card will do.',

  'rule.passage-gone.title': 'Gone from the document',
  'rule.passage-gone.problem':
    'Its passage is no longer in the design document, so it may be built although nobody wants it.',
  'rule.passage-gone.reason':
    'A newer version of the document dropped the passage, and an import deletes no card unasked.',
  'rule.passage-gone.fix': 'Keep the card without a passage, set it aside or delete it.',
  'rule.passage-gone.otherwise':
    'If the passage was only reworded, import the document again and pair the two in the preview.',

  'rule.unplaced.title': 'Unplaced',
  'rule.unplaced.problem': 'It is in no class yet, so nobody will build it.',
  'rule.unplaced.reason': 'The contract gives each card to the assignee of its class.',
  'rule.unplaced.fix': 'Drag it onto a class, or set it aside.',
  'rule.unplaced.otherwise': 'Story, art and schedules need no class. Set them aside.',

  'rule.unchecked.title': 'Not checked',
  'rule.unchecked.problem': 'It has not been checked: too little is known to tell whether this class is right.',
  'rule.unchecked.reason':
    'Whether the class is right depends on a need that nobody has set and the text does not make clear.',
  'rule.unchecked.fix': 'Answer the card’s one question, or confirm the guesses.',
  'rule.unchecked.otherwise': 'In a first rough pass it is fine to leave these for the review.',

  'rule.stale-waiver.title': 'A waiver is out of date',
  'rule.stale-waiver.problem': 'Its waiver is no longer needed, and would hide the problem if it came back.',
  'rule.stale-waiver.reason': 'The problem that the waiver was written for is gone.',
  'rule.stale-waiver.fix': 'Remove the waiver.',
  'rule.stale-waiver.otherwise': 'Keep it for a moment if you are only trying the card in another class.',
};
