import { applyEdits } from '../../core/edits/apply-edits';
import type { Base } from '../../schemas/base';
import type { ClassChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass, Rig } from '../../schemas/project-class';
import { projectWith } from '../samples/project-with';
import type { RuleCases } from './rule-cases';
import { card, staged } from './staged';

const changed = (project: Project, change: ClassChange): Project =>
  applyEdits(project, [{ type: 'change-class', change }]);
const rigged = (rig: Rig, base: Base = 'Character'): Project => changed(staged([]), { id: 'Character', base, rig });
const withClasses = (...more: Partial<ProjectClass>[]): Project => {
  const added = more.map((each, at): ProjectClass => ({ id: `class-${at}`, base: 'Actor', name: '', ...each }));
  return { ...staged([]), classes: [...staged([]).classes, ...added] };
};
const component = (name: string, attachedTo: string) =>
  ({ id: name, name, base: 'ActorComponent', attachedTo }) as const;
const saying = (...texts: string[]): Project => staged(texts.map((text) => ({ text })));

const matchFlow = { states: ['Overtime'], transitions: [] };
const aim = card('data body everyone body', 'Character', { hz: 60, bytes: 48 });
const kills = card('data player everyone match', 'PlayerState');
const healthBar = { text: 'Health bar', ...card('display player local match', 'HUD') };
const waivers = [{ rule: 'lost-on-respawn', reason: 'Bodies are never destroyed' }];

const inTraps = (...traps: string[]) =>
  projectWith(
    traps.map((placedIn) => ({ text: 'It rearms after a while.', placedIn })),
    {
      classes: [
        { id: 'spikes', base: 'Actor', name: 'ASpikeTrap' },
        { id: 'flames', base: 'Actor', name: 'AFlameTrap' },
      ],
    },
  );

export const PROJECT_CASES: RuleCases = {
  'mismatched-game-state': {
    valid: [staged([], { mode: 'GameModeBase' })],
    invalid: [
      [
        changed(staged([]), { id: 'GameState', base: 'GameStateBase' }),
        'Use GameMode and GameState',
        'Use GameModeBase and GameStateBase',
      ],
      [
        changed(staged([]), { id: 'GameMode', base: 'GameModeBase' }),
        'Use GameModeBase and GameStateBase',
        'Use GameMode and GameState',
      ],
    ],
  },
  'match-flow-needs-game-mode': {
    valid: [{ ...staged([]), matchFlow }],
    invalid: [[{ ...staged([], { mode: 'GameModeBase' }), matchFlow }, 'Use GameMode and GameState']],
  },
  'incomplete-roster': {
    valid: [staged([])],
    invalid: [
      [changed(staged([]), { id: 'HUD', base: 'UserWidget' }), 'Add HUD'],
      [{ ...staged([]), classes: [] }, 'Add the missing classes'],
    ],
  },
  'duplicate-class-name': {
    valid: [withClasses({ name: 'ADoor' }, { name: 'ADoor2' }), withClasses({ name: 'Armour' }, { name: 'Rmour' })],
    invalid: [
      [withClasses({ name: 'ADoor' }, { name: 'ADoor' }), 'Rename to ADoor2', 'Merge the two classes'],
      [withClasses({ name: 'ADoor' }, { name: 'UDOOR', base: 'ActorComponent' }), 'Rename to UDOOR2'],
    ],
  },
  'invalid-class-name': {
    valid: [
      withClasses({ name: 'ADoor' }, { name: 'Gate' }, { name: 'UIAnchor' }),
      withClasses({ name: 'BP_门', blueprint: true }, { name: 'Match service', base: 'Backend' }),
    ],
    invalid: [
      [withClasses({ name: 'sliding door' }), 'Rename to ASlidingDoor'],
      [withClasses({ name: '3DDoor' }), 'Rename to A3DDoor'],
      [withClasses({ name: '门' }), 'Rename to AArenaActor'],
      [withClasses({ name: '' }), 'Rename to AArenaActor'],
      [withClasses({ name: 'UDoor' }), 'Rename to ADoor'],
      [withClasses({ name: 'APlayerStart' }), 'Rename to AArenaPlayerStart'],
      [withClasses({ name: 'BP 门', blueprint: true }), 'Rename to BP_门'],
    ],
  },
  'attachment-cycle': {
    valid: [withClasses(component('UBag', 'Character'), component('UPouch', 'UBag'))],
    invalid: [
      [
        withClasses(component('UCoin', 'UBag'), component('UBag', 'UPouch'), component('UPouch', 'UBag')),
        'Detach UBag',
        'Detach UPouch',
      ],
      [withClasses(component('UBag', 'UBag')), 'Detach UBag'],
    ],
  },
  'passage-gone': {
    valid: [staged([{ source: { document: 'd', block: 0, range: [0, 4] } }])],
    invalid: [[staged([{ source: { document: 'd', block: 0, range: [0, 0] } }]), 'Keep the card', 'Set aside']],
  },
  'bandwidth-budget': {
    valid: [staged([aim], { players: 50 })],
    invalid: [[staged([aim], { players: 100 }), 'Send R-1 at 20 Hz', 'Allow 150,000 B/s']],
  },
  'yaw-fights-movement': {
    valid: [rigged({ controllerYaw: false, orientToMovement: true })],
    invalid: [[rigged({ orientToMovement: true }), 'Turn controller yaw off', 'Turn orient to movement off']],
  },
  'desired-rotation-ignored': {
    valid: [rigged({ controllerYaw: false, desiredRotation: true })],
    invalid: [
      [
        rigged({ desiredRotation: true }),
        'Turn desired rotation off',
        'Turn controller yaw off, orient to movement off',
      ],
    ],
  },
  'pitch-tilts-walker': {
    valid: [rigged({ controllerPitch: true }, 'Pawn')],
    invalid: [[rigged({ controllerPitch: true }), 'Turn controller pitch off']],
  },
  'camera-bypasses-arm': {
    valid: [rigged({ armFollows: true })],
    invalid: [[rigged({ armFollows: true, cameraFollows: true }), 'Turn camera follows look off']],
  },
  'camera-swivels': {
    valid: [rigged({ arm: false, cameraFollows: true })],
    invalid: [
      [rigged({ cameraFollows: true }), 'Turn arm follows look on, camera follows look off', 'Turn the arm off'],
    ],
  },
  'cannot-look': {
    valid: [staged([]), rigged({ inheritPitch: false })],
    invalid: [[rigged({}), 'Turn arm follows look on', 'Turn inherit pitch off']],
  },
  'no-movement-component': {
    valid: [rigged({ orientToMovement: true })],
    invalid: [[rigged({ orientToMovement: true }, 'Pawn'), 'Turn orient to movement off, desired rotation off']],
  },
  'duplicate-requirement': {
    valid: [
      saying('Damage 2.5', 'Damage 25'),
      saying('Speed +5', 'Speed -5'),
      staged(['Dash', 'Shield'].map((section) => ({ text: 'Cooldown: 5 s', section }))),
      staged([{ text: 'Kills', skip: true }, { text: 'Kills' }]),
      inTraps('spikes', 'flames'),
    ],
    invalid: [
      [inTraps('spikes', 'spikes'), 'Merge into R-1', 'Set aside'],
      [saying('Kill count', ' kill  COUNT.'), 'Merge into R-1', 'Set aside'],
      [saying('击杀数。', '击杀数'), 'Merge into R-1', 'Set aside'],
    ],
  },
  'missing-state': {
    valid: [staged([healthBar, { text: 'Health', ...card('data body everyone body') }])],
    invalid: [[staged([healthBar]), 'Add “Health”']],
  },
  'vague-requirement': {
    valid: [staged([{ text: 'Combat should feel fun', ...card('display') }])],
    invalid: [[saying('Combat should feel fun'), 'Set aside']],
  },
  'compound-requirement': {
    valid: [saying('Kill count')],
    invalid: [[saying('Each kill adds one point to the team score; the HUD shows the time left'), 'Split in 2']],
  },
  unplaced: {
    valid: [staged([{ skip: true }]), staged([kills])],
    invalid: [
      [staged([card('data player everyone match')]), 'Place in PlayerState', 'Set aside'],
      [staged([card('data player owner forever')]), 'Split: keep and show', 'Set aside'],
    ],
  },
  unchecked: {
    valid: [staged([kills]), staged([card('display', 'HUD')])],
    invalid: [[staged([{ text: '', placedIn: 'Character' }]), 'Set aside']],
  },
  'stale-waiver': {
    valid: [
      staged([{ ...kills, placedIn: 'Character', waivers }]),
      { ...staged([{ ...kills, waivers }]), severities: { 'lost-on-respawn': 'off' } },
    ],
    invalid: [[staged([{ ...kills, waivers }]), 'Remove the waiver']],
  },
};
