export const conventionRules = {
  'rule.rule-outside-game-mode.title': 'Rules go in GameMode',
  'rule.rule-outside-game-mode.problem':
    'This rule is outside GameMode, so it may run on several machines and reach a different result on each.',
  'rule.rule-outside-game-mode.reason':
    'GameMode exists once, on the server. Anywhere else a match rule needs authority checks, and is hard to replace in another mode.',
  'rule.rule-outside-game-mode.fix': 'Move the decision to GameMode, and leave its result where players see it.',
  'rule.rule-outside-game-mode.otherwise':
    'A system’s own rules may live in its Actor, component or subsystem. Modular games, Lyra among them, put even winning and respawning in components on GameState and run them with authority only.',

  'rule.takes-no-input.title': 'Takes no input',
  'rule.takes-no-input.problem': 'This class receives no input, so nothing happens when the player presses the key.',
  'rule.takes-no-input.reason':
    'Input goes to the player’s controller, their body and their widgets, and to actors that enable it.',
  'rule.takes-no-input.fix': 'Bind moving and fighting on the body, and everything else on PlayerController.',
  'rule.takes-no-input.otherwise':
    'If the card is about what the key does rather than the key, say that it is an action or a rule.',

  'rule.body-input-on-controller.title': 'Better on the body',
  'rule.body-input-on-controller.problem':
    'It works, but the key stays bound when the player has another body, or none.',
  'rule.body-input-on-controller.reason':
    'The controller outlasts its bodies, so it has to know how to drive each of them.',
  'rule.body-input-on-controller.fix': 'Bind it on the body, so that a vehicle or a spectator brings its own controls.',
  'rule.body-input-on-controller.otherwise': 'Click-to-move and strategy games give every order from the controller.',

  'rule.needs-character.title': 'A Pawn cannot walk',
  'rule.needs-character.problem':
    'It needs walking movement, which a plain Pawn lacks: the body does not climb steps or fall, and it lags online.',
  'rule.needs-character.reason': 'Only Character has walking movement that clients predict.',
  'rule.needs-character.fix': 'Move it to a Character, or derive this class from Character.',
  'rule.needs-character.otherwise':
    'A team with its own movement code, or the Mover plugin, builds walking characters on Pawn.',

  'rule.needless-character.title': 'It does not walk',
  'rule.needless-character.problem':
    'This body does not walk, but a Character gives it an upright capsule and walking movement that get in its way.',
  'rule.needless-character.reason':
    'A Character always has a capsule and walking movement, which a car or a ball must work around.',
  'rule.needless-character.fix': 'Move it to a Pawn, or derive this class from Pawn.',
  'rule.needless-character.otherwise':
    'Flyers and swimmers often stay Characters, for the predicted flying and swimming modes.',

  'rule.display-outside-ui.title': 'Belongs in the UI',
  'rule.display-outside-ui.problem':
    'It is displayed from outside the UI, so it may show twice, show to the wrong player, or vanish with its actor.',
  'rule.display-outside-ui.reason':
    'Only HUD and PlayerController are made once for each local player and stay for the level.',
  'rule.display-outside-ui.fix': 'Move it to HUD or a widget, and let it read what it shows.',
  'rule.display-outside-ui.otherwise':
    'A name plate or a hit flash belongs to the thing that it is drawn on. A loading screen belongs to GameInstance.',

  'rule.off-the-tree.title': 'An unusual place',
  'rule.off-the-tree.problem':
    'This is an unusual class for it. Nothing breaks yet, but the next programmer will not look for it here.',
  'rule.off-the-tree.reason': 'Its needs point to another class, and this is not one of the usual alternatives.',
  'rule.off-the-tree.fix': 'Move it to the suggested class, or correct what it is and whose.',
  'rule.off-the-tree.otherwise':
    'A manager actor or a subsystem that keeps one feature together is a fair choice. Waive this and say so.',

  'rule.ui-is-pushed.title': 'The UI should read it',
  'rule.ui-is-pushed.problem': 'It pushes a value to the UI, so a screen that opens later shows an old value or none.',
  'rule.ui-is-pushed.reason': 'A widget that does not exist when a value is pushed never gets it.',
  'rule.ui-is-pushed.fix':
    'Turn the link around: the widget reads the value when it opens, and again when told of a change.',
  'rule.ui-is-pushed.otherwise':
    'A brief effect such as a damage number has no value to read later, and may be pushed.',

  'rule.logic-reads-ui.title': 'Gameplay reads a widget',
  'rule.logic-reads-ui.problem': 'It reads from a widget, so the game behaves differently when that screen is closed.',
  'rule.logic-reads-ui.reason': 'A widget may be closed or not yet built when it is asked, and bots have none.',
  'rule.logic-reads-ui.fix':
    'Keep the value outside the interface, or let the widget hand it over when the player confirms.',
  'rule.logic-reads-ui.otherwise': 'A dialog may be read once, as it closes, by the code that opened it.',

  'rule.against-convention.title': 'Against a convention',
  'rule.against-convention.problem': 'Your team keeps cards like this one in another class.',
  'rule.against-convention.reason':
    'A convention of this project says where such cards go, so that programmers look in one place.',
  'rule.against-convention.fix': 'Move it to the convention’s class, or to a child of that class.',
  'rule.against-convention.otherwise':
    'Waive this for a true exception, or narrow the convention if it matches too much.',
};
