import { plural } from '../plural';
import { contract, type ProgressData } from './contract';

interface Member {
  member: string;
}

interface InClass extends Member {
  className: string;
}

interface Differing extends Member {
  agreed: string;
  asBuilt: string;
}

const RIG_PARTS = { body: '', movement: '’s movement component', arm: '’s spring arm', camera: '’s camera' };

export const codeDrift = {
  'code.option.code': 'Also check the Unreal C++ and Blueprints in this folder against the contract',
  'code.standings': (counts: ProgressData) =>
    `Cards in the code: ${[`${counts.built.toLocaleString('en-US')} built`, contract['progress.counts']({ ...counts, built: 0 })].filter(Boolean).join(', ')}.`,
  'code.stub': ({ member }: { member: string }) => `${member} is still a stub.`,
  'code.stub.reason': 'Its body is empty, apart from what the skeleton wrote.',
  'code.stub.fix': 'Write the function.',
  'code.limits':
    'Not compared: what functions do, what levels or config files override, and rigs that the contract does not describe.',
  'code.unread': ({ name, file }: { name: string; file: string }) =>
    `${name} was not checked, because ${file} was skipped.`,
  'code.not-compared': ({ parts }: { parts: readonly string[] }) => `Not compared: ${parts.join(', ')}`,
  'code.not-compared.body': 'what the function does',
  'code.not-compared.type': 'its type',
  'code.not-compared.value': 'its value',
  'code.not-compared.duties': ({ count }: { count: number }) => plural(count, 'duty', 'duties'),
  'code.not-compared.waived': 'a difference that is waived or switched off',
  'code.fix': 'Change the code, or accept its version in the editor’s Code view.',
  'code.did-you-mean': ({ members }: { members: readonly string[] }) =>
    `Set the card’s symbol, if it is ${members.join(' or ')}.`,

  'code.class-missing': ({ name }: { name: string }) => `The code has no class ${name}.`,
  'code.class-missing.reason': 'Write it, give the class the name that it has in the code, or mark it as a Blueprint.',
  'code.other-base': ({ name, base, found }: { name: string; base: string; found: string }) =>
    `${name} derives from ${found} in the code, and from ${base} in the contract.`,
  'code.other-base.reason':
    'The parent class decides where a class exists and how long it lives, so its cards were checked against the wrong one.',
  'code.other-roster': ({ slot, agreed, found }: { slot: string; agreed: string; found: string }) =>
    `The code sets ${slot} to ${found}, and the contract to ${agreed}.`,
  'code.other-roster.reason': 'The GameMode spawns the class that it names, whichever class holds the cards.',
  'code.other-travel.seamless': ({ name }: { name: string }) =>
    `The code switches on bUseSeamlessTravel, but the contract gives ${name} hard travel.`,
  'code.other-travel.hard': ({ name }: { name: string }) =>
    `${name} does not switch on bUseSeamlessTravel, but the contract says that travel is seamless.`,
  'code.other-travel.reason':
    'It decides whether a PlayerState is copied to the next map, so the cards were checked against the wrong kind of travel.',
  'code.other-rig': (rig: { name: string; part: keyof typeof RIG_PARTS; field: string; isOn: boolean }) =>
    `On ${rig.name}${RIG_PARTS[rig.part]}, ${rig.field} is ${rig.isOn} in the code and ${!rig.isOn} in the contract.`,
  'code.other-arm': ({ name, isOn }: { name: string; isOn: boolean }) =>
    `${name} has a spring arm in the ${isOn ? 'code' : 'contract'}, and none in the ${isOn ? 'contract' : 'code'}.`,
  'code.other-rig.reason': 'The body or its camera will not turn as the contract’s rig does.',
  'code.other-type': ({ member, agreed, asBuilt }: Differing) =>
    `${member} has the type ${asBuilt} in the code, and ${agreed} in the contract.`,
  'code.other-type.reason': 'Change its declaration, or the card’s type.',
  'code.other-value': ({ member, agreed, asBuilt }: Differing) =>
    `${member} starts at ${asBuilt} in the code, and at ${agreed} in the contract.`,
  'code.other-value.reason': 'Change its initial value, or the card’s value and any number in its text.',
  'code.renamed': ({ member, found }: Member & { found: string }) => `${member} is now called ${found} in the code.`,
  'code.renamed.reason': 'Its comment has this card’s id. The rest is compared once the names agree.',
  'code.member-missing': ({ member, className }: InClass) => `${className} has no member ${member}.`,
  'code.member-missing.reason': 'Write it, or give the card the name that it has in the code.',
  'code.unmatched': ({ member, className }: InClass) => `The card names no member, and ${className} has no ${member}.`,
  'code.unmatched.reason': 'Its duties are checked once it names a member.',
  'code.member-elsewhere': ({ member, className, found }: InClass & { found: string }) =>
    `${member} is in ${found}, but the contract puts it in ${className}.`,
  'code.member-elsewhere.reason': 'Move the member, or move the card and see what that would break.',
  'code.unaccounted': ({ member }: Member) => `${member} is replicated, and no card accounts for it.`,
  'code.unaccounted.reason': 'Nobody has reviewed who should see it or how long it lasts.',
  'code.unaccounted-rpc': ({ member, kind }: Member & { kind: string }) =>
    `${member} is a ${kind} RPC, and no card accounts for it.`,
  'code.unaccounted-rpc.reason': 'Nobody has reviewed who may call it or what it changes.',

  'code.unreplicated': ({ member }: Member) => `${member} is not replicated, so players never see it change.`,
  'code.unregistered': ({ member }: Member) =>
    `${member} is not registered for replication in GetLifetimeReplicatedProps.`,
  'code.too-narrow': ({ member }: Member) => `${member} is replicated to its owner alone, but everyone must see it.`,
  'code.not-owner-only': ({ member }: Member) => `${member} is not owner-only, so other players receive it too.`,
  'code.secret-replicated': ({ member }: Member) =>
    `${member} is for the server alone, but it is replicated to clients.`,
  'code.flag-off': ({ member, flag }: Member & { flag: string }) =>
    `${member} is on an actor that does not switch on ${flag}.`,
  'code.not-copied': ({ member }: Member) => `${member} is not copied in CopyProperties.`,
  'code.not-reset': ({ member }: Member) => `${member} is not cleared in Reset.`,
  'code.not-rpc': ({ member, kind }: Member & { kind: string }) =>
    `${member} is not a ${kind} RPC and is not connected to one, so it runs only where it is called.`,

  'code.accept.base': ({ base }: { base: string }) => `Make it a ${base}`,
  'code.accept.roster': ({ slot, name }: { slot: string; name: string }) => `Set ${slot} to ${name}`,
  'code.accept.travel.seamless': 'Travel is seamless',
  'code.accept.travel.hard': 'Travel is hard',
  'code.accept.rig': 'Change the rig',
  'code.accept.type': ({ asBuilt }: { asBuilt: string }) => `Its type is ${asBuilt}`,
  'code.accept.value': ({ asBuilt }: { asBuilt: string }) => `Its value is ${asBuilt}`,
  'code.accept.rename': ({ name }: { name: string }) => `It is ${name}`,
  'code.accept.blueprint': 'It is a Blueprint',
  'code.accept.remove-class': 'Remove the class',
  'code.accept.match': ({ member }: Member) => `It is ${member}`,
  'code.accept.move': ({ member }: Member) => `Move the card to ${member}`,
  'code.accept.set-aside': 'Set the card aside',
  'code.accept.add-card': 'Add a card for it',
  'code.accept.seen-by.server': 'Only the server needs it',
  'code.accept.seen-by.local': 'Only this machine needs it',
  'code.accept.seen-by.owner': 'Only its owner sees it',
  'code.accept.seen-by.everyone': 'Everyone sees it',
  'code.accept.by-server': 'The server starts it',
  'code.accept.carried': 'It lasts across maps',
  'code.accept.not-kept': 'It need not be kept',
  'code.accept.waive': 'Waive this duty',
  'code.accept.waiver-reason': 'Accepted as the code has it.',
  'code.other-parent': ({ name, agreed, found }: { name: string; agreed: string; found: string }) =>
    `${name} derives from ${found}, and not from ${agreed}.`,
  'code.other-parent.reason': 'A class that does not derive from its parent lacks that parent’s cards.',
  'code.other-params': ({ member, agreed, asBuilt }: { member: string; agreed: string; asBuilt: string }) =>
    `${member} takes (${asBuilt}), and the contract says (${agreed}).`,
  'code.other-params.reason': 'Its callers were planned with the contract’s parameters.',
  'code.accept.parent': ({ name }: { name: string }) => `Derive it from ${name}`,
  'code.accept.params': ({ asBuilt }: { asBuilt: string }) => `Take (${asBuilt})`,
};
