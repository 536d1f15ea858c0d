import { plural } from '../plural';
import type { AtPath } from './parameters';

interface MemberOfClass {
  className: string;
  member: string;
}

export const codeScan = {
  'code.scan.summary': 'List the framework classes in an Unreal project’s C++ and Blueprints, and the problems in them',
  'code.option.project': 'Also make a Septet project of the classes, with a card for each gameplay property',
  'code.option.force': 'Replace the project if it exists',
  'code.option.strict': 'Exit with status 1 if the code has a problem',
  'code.not-a-folder': ({ path }: AtPath) =>
    `There is no folder at ${path}. Name the one that holds the .uproject file.`,
  'code.no-source': ({ path }: AtPath) =>
    `There is no C++ and no Blueprint in ${path}. Choose the folder that holds the .uproject file.`,
  'code.no-classes': ({ name, skipped }: { name: string; skipped?: { file: string; reason: string } }) =>
    `${name} has no framework class of its own to make a project of.${skipped ? ` Files were skipped, such as ${skipped.file}. ${skipped.reason}` : ''}`,
  'code.project-exists': ({ path }: AtPath) => `${path} already exists. Name another file, or replace it with --force.`,
  'code.project-saved': ({ path, classes, cards }: AtPath & { classes: number; cards: number }) =>
    `Saved ${path}, with ${plural(classes, 'class', 'classes')} and ${plural(cards, 'card')}.`,
  'code.progress': ({ done, total }: { done: number; total: number }) =>
    `Read ${done.toLocaleString('en-US')} of ${plural(total, 'file')}…`,
  'code.scanned': (count: { files: number; classes: number; findings: number; skipped: number }) =>
    `${plural(count.files, 'file')} read${count.skipped > 0 ? `, ${count.skipped} skipped` : ''}: ` +
    `${plural(count.classes, 'framework class', 'framework classes')}, ${plural(count.findings, 'problem')}.`,

  'code.framework-classes': 'Framework classes',
  'code.other-classes': 'Other networked classes',
  'code.orphans': 'Actors whose parent is not in this folder',
  'code.findings': 'Problems',
  'code.fact': ({ label, values }: { label: string; values: readonly string[] }) => `${label}: ${values.join(', ')}`,
  'code.fact.replicated': 'Replicated',
  'code.fact.server': 'Run on Server',
  'code.fact.client': 'Run on owning Client',
  'code.fact.multicast': 'Multicast',
  'code.fact.copied': 'Copied',
  'code.fact.roster': 'Default classes',

  'code.skipped': ({ file, reason }: { file: string; reason: string }) => `Skipped ${file}. ${reason}`,
  'code.skipped.link': 'It is a link, and links are not followed.',
  'code.skipped.unreadable': 'The folder cannot be opened.',
  'code.skipped.too-large': ({ megabytes }: { megabytes: number }) => `It is larger than ${megabytes} MB.`,
  'code.skipped.changed':
    'It changed after the folder was chosen, and a browser cannot read it again. Choose the folder again.',
  'code.skipped.binary': 'It is not text.',
  'code.skipped.unbalanced': 'Its braces do not match, so only part of it may have been read.',

  'code.finding.never-sent': ({ className, member }: MemberOfClass) =>
    `${className}::${member} is marked as replicated, but no other machine will ever receive it.`,
  'code.finding.never-sent.reason': ({ base }: { base: string }) =>
    `The engine never sends a ${base} over the network. Keep the value on the GameState or a PlayerState.`,
  'code.finding.never-sent.by-default': ({ base }: { base: string }) =>
    `By default the engine does not send this ${base} over the network. Keep the value on the Pawn or a PlayerState.`,
  'code.finding.unregistered': ({ className, member }: MemberOfClass) =>
    `${className}::${member} is marked as replicated, but GetLifetimeReplicatedProps does not register it.`,
  'code.finding.unregistered.reason':
    'Depending on the engine’s version and settings, it is never sent, or sent to everyone. Add its DOREPLIFETIME line.',
  'code.finding.no-owner': ({ className, member }: MemberOfClass) =>
    `${className}::${member} is a Server RPC, but a client’s call will never reach the server.`,
  'code.finding.no-owner.reason': ({ base }: { base: string }) =>
    `Only the client that owns an actor can call its Server RPCs, and no client owns a ${base}. Move it to the PlayerController.`,
  'code.finding.needless-rpc': ({ className, member }: MemberOfClass) =>
    `${className}::${member} is a Server RPC that only the server’s C++ calls, so it works as a plain function.`,
  'code.finding.needless-rpc.reason': ({ base }: { base: string }) =>
    `No client owns this ${base}, so a client’s call would be dropped. Remove the Server specifier to say so.`,
  'code.finding.mismatched': (pair: { mode: string; modeBase: string; state: string; stateBase: string }) =>
    `${pair.mode} is a ${pair.modeBase}, but its GameStateClass, ${pair.state}, is a ${pair.stateBase}.`,
  'code.finding.mismatched.reason':
    'GameMode goes with GameState, and GameModeBase with GameStateBase. Mixed, the match does not start properly on clients.',
  'code.finding.game-mode': ({ className, member, entry }: MemberOfClass & { entry?: string }) =>
    `${className}::${member} uses the GameMode without a check, and runs on clients${entry ? ` through ${entry}` : ''}.`,
  'code.finding.game-mode.reason':
    'Only the server has a GameMode. On a client the pointer is null and the game crashes. Read the GameState instead.',
  'code.finding.game-mode.offline':
    'This works now, since nothing here replicates. Online, the pointer would be null on every client.',
  'code.finding.player-zero': ({ className, member, lookup }: MemberOfClass & { lookup: string }) =>
    `${className}::${member} takes player 0 from ${lookup}, whichever player it runs for.`,
  'code.finding.player-zero.server':
    'On the server, player 0 is the host or the first to join, so that player gets what was meant for the others. Use the owner, the instigator or the actor that was passed in, or go through every player.',
  'code.finding.player-zero.everywhere':
    'Player 0 is the first player on the machine that runs this, so players get what was meant for someone else. Use this actor’s own controller or the actor that was passed in, or test IsLocallyControlled first.',
  'code.finding.player-zero.unproven':
    'This works while it runs only for the one player at this machine. Run for a second player, it would still control the first. Use the owning Pawn’s controller.',
  'code.finding.other-player': ({ className, member, rpc }: MemberOfClass & { rpc: string }) =>
    `${className}::${member} runs on a client and calls the Server RPC ${rpc} on another player.`,
  'code.finding.other-player.reason':
    'A client has no other player’s controller, and its calls on their Pawn or PlayerState are dropped. It works for the host, while for a client nothing happens or the game crashes. Call a Server RPC on the player’s own Pawn or controller, and pass the target.',
  'code.finding.input-write': ({ className, member, handler }: MemberOfClass & { handler: string }) =>
    `The input handler ${handler} changes the replicated ${className}::${member} without telling the server.`,
  'code.finding.input-write.reason':
    'Values replicate only from the server. It works for the host, but a client sees a change that nobody else does, until the server overwrites it. Make the change in a Server RPC.',
  'code.finding.host-notify': (at: MemberOfClass & { writer: string; notify: string }) =>
    `${at.writer} changes ${at.className}::${at.member}, but the host never runs ${at.notify} for it.`,
  'code.finding.host-notify.reason': ({ notify }: { notify: string }) =>
    `In C++, a RepNotify runs only on clients. They see its effect, while the host of a listen server and a player alone do not. Call ${notify} after the change.`,
};
