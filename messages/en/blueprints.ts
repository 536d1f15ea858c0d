import { plural } from '../plural';

export const blueprints = {
  'code.option.stock': 'Keep stock and marketplace content in the project and the problems',
  'code.maps': 'Maps',
  'code.stock.mark': 'stock content',
  'code.stock.left-out': ({ names }: { names: readonly string[] }) =>
    `Left out as stock or marketplace content: ${names.join(', ')}. Keep it with --stock.`,
  'code.stock.title': 'Stock and marketplace content',
  'code.stock.hint':
    'These folders look like content that came from elsewhere. They are left out unless you tick them. Classes that your game uses are always kept.',
  'code.stock.pack': ({ name, classes, maps }: { name: string; classes: number; maps: number }) =>
    `${name} (${[classes ? plural(classes, 'class', 'classes') : [], maps ? plural(maps, 'map') : []].flat().join(', ')})`,
  'code.stock.continue': 'Make the project',

  'code.skipped.more': ({ count }: { count: number }) =>
    `Skipped ${plural(count, 'more file')}. “septet scan --json” lists them all.`,
  'code.skipped.cooked': 'It is cooked, so its graphs are gone. Scan the project that the editor opens.',
  'code.skipped.too-old': 'It was saved before Unreal 4.13. Save it again in the editor.',
  'code.skipped.too-new': 'It was saved by a newer engine than Unreal 5.7, the last that Septet reads.',
  'code.skipped.lfs-pointer': 'It is a Git LFS pointer. Run “git lfs pull” to get the asset.',
  'code.skipped.own-ancestor': 'It is among its own parent classes.',
  'code.skipped.damaged': 'It is damaged, or is not an Unreal asset.',
  'code.skipped.asset-too-large': ({ megabytes }: { megabytes: number }) =>
    `It has more than ${megabytes} MB of objects to read, or graphs that are too large to follow.`,

  'code.finding.dead-flags': ({ className, members }: { className: string; members: readonly string[] }) =>
    `In ${className}, replication does nothing for ${members.join(', ')}.`,
  'code.finding.dead-flags.never-sent': ({ base }: { base: string }) =>
    `The engine does not send this ${base} over the network. That is harmless unless another machine is meant to get these.`,
  'code.finding.dead-flags.no-owner': ({ base }: { base: string }) =>
    `No client owns a ${base}, so Run on Server works only when the server calls it. That is harmless unless a client does.`,
  'code.finding.host-only': ({ className, members }: { className: string; members: readonly string[] }) =>
    `${className} uses the GameMode in ${members.join(', ')}, which works only for the host.`,
  'code.finding.host-only.reason':
    'Clients have no GameMode. That is harmless if only the host gets there. If not, use the GameState or the PlayerController.',
  'code.waiver.host-only': 'As built. It works only for the host of a listen server: check that no client needs it.',
  'code.waiver.other-map': 'As built. The cast fails on the other maps: check that the graph allows for that.',
  'code.no-roster': ({ name, slot, agreed }: { name: string; slot: string; agreed: string }) =>
    `${name} leaves ${slot} at the engine’s default, and the contract sets it to ${agreed}.`,
  'code.accept.no-roster': ({ slot }: { slot: string }) => `Leave ${slot} empty`,
  'code.not-copied.blueprint': ({ member }: { member: string }) => `${member} is not copied in Event CopyProperties.`,
  'code.not-reset.blueprint': ({ member }: { member: string }) => `${member} is not cleared in Event OnReset.`,

  'blueprint.parent': ({ name }: { name: string }) => `Parent Class: ${name}`,
  'blueprint.variables': 'Variables',
  'blueprint.functions': 'Functions and events',
  'blueprint.class-defaults': 'Class Defaults',
  'blueprint.replicated': 'Replicated',
  'blueprint.rep-notify': 'RepNotify',
  'blueprint.reliable': 'Reliable',

  'blueprint.checklist': 'Checklist for the Blueprint editor',
  'blueprint.to-match': 'To match the contract, change the Blueprint. ',
  'blueprint.class-settings': 'Class Settings',
  'blueprint.variable': 'Variable',
  'blueprint.function': 'Function',
  'blueprint.custom-event': 'Custom Event',
  'blueprint.node': 'Node',
  'blueprint.component': 'Component',
  'blueprint.variable-type': ({ type }: { type: string }) => `Variable Type: ${type}`,
  'blueprint.default-value': ({ value }: { value: string }) => `Default Value: ${value}`,
  'blueprint.inputs': ({ inputs }: { inputs: string }) => `Inputs: ${inputs}`,
  'blueprint.output': ({ type }: { type: string }) => `Outputs: ${type}`,
  'blueprint.replicates': 'Replicates: on',
  'blueprint.component-replicates': 'Component Replicates: on',
  'blueprint.seamless-travel': 'Use Seamless Travel: on',
  'blueprint.step.replicate': 'Replication: RepNotify',
  'blueprint.step.owner-only': 'Replication Condition: Owner Only',
  'blueprint.step.keep-unreplicated': 'Replication: None',
  'blueprint.step.always-relevant': 'In Class Defaults, Always Relevant: on',
  'blueprint.step.raise-update-rate': 'In Class Defaults, raise Net Update Frequency',
  'blueprint.step.copy-properties': 'In Event CopyProperties, set it on New Player State',
  'blueprint.step.clear-in-reset': 'In Event OnReset, clear it',
  'blueprint.step.server-rpc': 'Replicates: Run on Server, Reliable',
  'blueprint.step.client-rpc': 'Replicates: Run on owning Client',
  'blueprint.step.multicast': 'Replicates: Multicast',
  'blueprint.step.authority-only': 'Start with Switch Has Authority',
  'blueprint.step.through-server-event': 'Reach the server through a Custom Event that is Run on Server, Reliable',
};
