export const rigRules = {
  'rule.yaw-fights-movement.title': 'Conflicting rotation',
  'rule.yaw-fights-movement.problem':
    'Controller yaw and orient to movement are both on, so the character jitters as it runs.',
  'rule.yaw-fights-movement.reason':
    'Each frame the body snaps to the control yaw, and its movement turns it back toward where it is going.',
  'rule.yaw-fights-movement.fix': 'Keep controller yaw to strafe, or orient to movement to run freely, but not both.',
  'rule.yaw-fights-movement.otherwise':
    'Games that alternate between aiming and running freely switch the two in play. Describe the usual setup.',

  'rule.desired-rotation-ignored.title': 'The smooth turn is lost',
  'rule.desired-rotation-ignored.problem':
    'Another setting overrides desired rotation, so the character never turns smoothly toward the camera.',
  'rule.desired-rotation-ignored.reason': 'Controller yaw and orient to movement each override desired rotation.',
  'rule.desired-rotation-ignored.fix': 'Turn desired rotation off, or turn both of the others off.',
  'rule.desired-rotation-ignored.otherwise': 'It can be left on, to take over when the game turns the others off.',

  'rule.pitch-tilts-walker.title': 'The whole body tilts',
  'rule.pitch-tilts-walker.problem': 'Controller pitch is on, so looking up tips the character over backwards.',
  'rule.pitch-tilts-walker.reason':
    'Controller pitch turns the whole capsule, which walking movement expects to be upright.',
  'rule.pitch-tilts-walker.fix': 'Turn controller pitch off, and let the arm or the camera follow the look.',
  'rule.pitch-tilts-walker.otherwise': 'A Character that only flies or swims may pitch.',

  'rule.camera-bypasses-arm.title': 'The camera skips its arm',
  'rule.camera-bypasses-arm.problem':
    'The camera overrides its spring arm, so the arm’s rotation lag and locked axes have no effect.',
  'rule.camera-bypasses-arm.reason':
    'A camera that follows the control rotation overrides whatever its spring arm worked out.',
  'rule.camera-bypasses-arm.fix':
    'Turn on Use Pawn Control Rotation for the spring arm, and turn it off for the camera.',
  'rule.camera-bypasses-arm.otherwise': 'With no lag and no locked axis the two agree, and nothing shows.',

  'rule.camera-swivels.title': 'The camera does not orbit',
  'rule.camera-swivels.problem':
    'The camera turns in place instead of orbiting, so the character slides out of view when the player looks around.',
  'rule.camera-swivels.reason': 'The camera follows the control rotation, while its spring arm stays still.',
  'rule.camera-swivels.fix': 'Let the arm follow instead of the camera, or take the arm away for first person.',
  'rule.camera-swivels.otherwise': 'An arm of no length, used only for its lag, is a first-person camera.',

  'rule.cannot-look.title': 'No looking up or down',
  'rule.cannot-look.problem': 'The camera does not follow the control rotation, so the player cannot look up or down.',
  'rule.cannot-look.reason': 'Neither the arm nor the camera follows the control rotation.',
  'rule.cannot-look.fix': 'Let the arm or the camera follow, or fix the arm’s pitch on purpose.',
  'rule.cannot-look.otherwise': 'A chase camera that only follows a vehicle needs no look input.',

  'rule.no-movement-component.title': 'No CharacterMovement',
  'rule.no-movement-component.problem':
    'These rotation settings need a Character, so this Pawn never turns toward where it is going.',
  'rule.no-movement-component.reason':
    'Orient to movement and desired rotation belong to CharacterMovement, which a plain Pawn lacks.',
  'rule.no-movement-component.fix': 'Turn them off and turn the body in its own movement code, or make it a Character.',
  'rule.no-movement-component.otherwise': 'The team’s own movement component may offer the same settings.',
};
