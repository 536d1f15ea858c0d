import type { Link } from '../../schemas/link';
import { type Rig, rigSchema } from '../../schemas/project-class';
import { framework } from './framework';
import type { Named } from './parameters';

interface BestClass {
  best: string;
}

/** The text of the card that a fix adds a new card for. */
interface Source {
  text: string;
}

const SWITCHES: Readonly<Record<keyof Rig, string>> = {
  controllerYaw: 'controller yaw',
  controllerPitch: 'controller pitch',
  controllerRoll: 'controller roll',
  orientToMovement: 'orient to movement',
  desiredRotation: 'desired rotation',
  arm: 'the arm',
  armFollows: 'arm follows look',
  inheritPitch: 'inherit pitch',
  inheritYaw: 'inherit yaw',
  inheritRoll: 'inherit roll',
  cameraFollows: 'camera follows look',
};

export const fixes = {
  'fix.move': ({ best }: BestClass) => `Move to ${best}`,
  'fix.place': ({ best }: BestClass) => `Place in ${best}`,
  'fix.move-other': ({ id, best }: BestClass & { id: string }) => `Move ${id} to ${best}`,
  'fix.seamless': 'Use seamless travel (needs ServerTravel)',
  'fix.change-base': ({ name, base }: { name: string; base: string }) => `Make ${name} a ${base}`,
  'fix.switch-pair': ({ mode, state }: { mode: string; state: string }) => `Use ${mode} and ${state}`,
  'fix.add-classes': ({ bases }: { bases: readonly string[] }) =>
    `Add ${bases.length > 2 ? 'the missing classes' : bases.join(' and ')}`,
  'fix.request': ({ best }: BestClass) => `Add a request on ${best}`,
  'fix.give-owner': ({ name, owner }: Named & { owner: string }) => `Let ${owner} own ${name}`,
  'fix.copy': ({ best }: BestClass) => `Read a copy on ${best}`,
  'fix.notice': ({ best }: BestClass) => `Announce it through ${best}`,
  'fix.turn-around': ({ from, to, kind }: Link) => `Turn around: ${from} ${framework[`link.${kind}`]} ${to}`,
  'fix.show-to-everyone': ({ id }: { id: string }) => `Let everyone see ${id}`,
  'fix.unlink': 'Remove the link',
  'fix.split-kept-and-shown': 'Split: keep and show',
  'fix.split-in-parts': ({ count }: { count: number }) => `Split in ${count}`,
  'fix.add-value': ({ value }: { value: string }) => `Add “${value}”`,
  'fix.send-less': ({ id, hz }: { id: string; hz: number }) => `Send ${id} at ${hz} Hz`,
  'fix.raise-budget': ({ budget }: { budget: number }) => `Allow ${budget.toLocaleString('en-US')} B/s`,
  'fix.set-switches': (rig: Rig) =>
    `Turn ${rigSchema
      .keyof()
      .options.filter((name) => name in rig)
      .map((name) => `${SWITCHES[name]} ${rig[name] ? 'on' : 'off'}`)
      .join(', ')}`,
  'fix.set-aside': 'Set aside',
  'fix.confirm': 'Confirm the guesses',
  'fix.merge': ({ first }: { first: string }) => `Merge into ${first}`,
  'fix.rename': ({ name }: { name: string }) => `Rename to ${name}`,
  'fix.merge-classes': 'Merge the two classes',
  'fix.detach': ({ name }: { name: string }) => `Detach ${name}`,
  'fix.keep-card': 'Keep the card',
  'fix.withdraw': 'Remove the waiver',

  'new-card.request': ({ text }: Source) => `Ask the server: ${text}`,
  'new-card.copy': ({ text }: Source) => `What players are sent of: ${text}`,
  'new-card.notice': ({ text }: Source) => `Announce: ${text}`,
  'new-card.shown': ({ text }: Source) => `Shown during the match: ${text}`,

  'fix.misread': 'No, it is ',
  'profile.matchRule': 'a rule of the match',
  'profile.playerRule': 'a rule about a player',
  'profile.bodyRule': 'a rule of the body',
  'profile.worldRule': 'a rule of a thing in the world',
  'profile.aiRule': 'an AI’s decision',
  'profile.serviceRule': 'a rule of an online service',
  'profile.matchFact': 'a match value that everyone sees',
  'profile.matchSecret': 'a match value for the server alone',
  'profile.matchTuning': 'a fixed setting of the match',
  'profile.teamFact': 'a team value that everyone sees',
  'profile.teamSecret': 'a value that only its team sees',
  'profile.playerFact': 'a player’s value that everyone sees',
  'profile.playerHolding': 'a player’s own, kept on a reconnect',
  'profile.playerSecret': 'a value that only its player sees',
  'profile.viewState': 'the state of a screen',
  'profile.bodyFact': 'a value that lasts one life',
  'profile.bodyTuning': 'a fixed number of the body',
  'profile.worldFact': 'the state of a thing in the world',
  'profile.worldTuning': 'a fixed number of a thing in the world',
  'profile.carried': 'a value carried between maps',
  'profile.saved': 'a value saved on this machine',
  'profile.account': 'a value of the player’s account',
  'profile.setting': 'a setting of the app',
  'profile.bodyInput': 'a control of the body',
  'profile.playerInput': 'a menu or camera control',
  'profile.bodyAction': 'something the body does',
  'profile.playerAction': 'a player’s request',
  'profile.worldAction': 'something a thing in the world does',
  'profile.appAction': 'something the app does',
  'profile.announcement': 'an announcement to everyone',
  'profile.notice': 'a notice to one player',
  'profile.screen': 'only shown on screen',
  'profile.matchScreen': 'only a display of the match',
  'profile.bodyEffect': 'an effect on the body',
  'profile.worldEffect': 'an effect in the world',

  'correction.kind.rule': 'It is a rule',
  'correction.kind.data': 'It is a value',
  'correction.kind.input': 'It is an input',
  'correction.kind.action': 'It is an action',
  'correction.kind.event': 'It is an event',
  'correction.kind.display': 'It only shows something',
  'correction.about.match': 'It is the match’s',
  'correction.about.team': 'It is a team’s',
  'correction.about.player': 'It is the player’s',
  'correction.about.body': 'It is the body’s',
  'correction.about.world': 'It is part of the world',
  'correction.about.app': 'It is the app’s',
  'correction.seenBy.server': 'Only the server sees it',
  'correction.seenBy.owner': 'Only its owner sees it',
  'correction.seenBy.everyone': 'Everyone may see it',
  'correction.seenBy.local': 'Only this machine sees it',
  'correction.lasts.body': 'It lasts one life',
  'correction.lasts.match': 'It lasts the match',
  'correction.lasts.travel': 'It lasts across maps',
  'correction.lasts.forever': 'It lasts forever',
  'correction.changedBy.server': 'The server decides',
  'correction.changedBy.nobody': 'It never changes',
  'correction.walks.true': 'It walks',
  'correction.walks.false': 'It does not walk',
  'correction.reconnect.true': 'It must survive a reconnect',
  'correction.reconnect.false': 'A reconnect may reset it',
  'fix.move-to-parent': ({ id, name, isNew }: { id?: string; name: string; isNew: boolean }) =>
    `Move ${id ? `${id} ` : ''}to ${isNew ? 'a new shared parent' : `the shared parent ${name}`}`,
  'fix.use-on-next-maps': ({ name }: Named) => `Use ${name} on the next maps too`,
  'fix.put-on-maps': ({ name, maps }: Named & { maps: readonly string[] }) => `Put ${name} on ${maps.join(' and ')}`,
  'fix.name-defaults': ({ name }: Named) => `Name them in ${name}`,
  'fix.own-player': 'It means the player’s own',
};
