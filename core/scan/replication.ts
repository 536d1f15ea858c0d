import { memoize } from '../memoize';
import { type CodeClass, type CodeProperty, fileStemOf, isAssetFile, type Registration, type Scan } from './scan';

/** It is `unknown` if the code that would register the property could not be read. */
export type Replication = Registration | 'undeclared' | 'unregistered' | 'unknown';

const REGISTRATION_FUNCTION = 'GetLifetimeReplicatedProps';

/** The `DOREPLIFETIME` registrations of each class, including those that a subclass makes for it. */
const registryOf = memoize((scan: Scan): Map<CodeClass, Map<string, Registration>> => {
  const made = (codeClass: CodeClass): Registration[] => codeClass.definitions.flatMap((each) => each.registrations);
  const registry = new Map(scan.classes.map((each) => [each, new Map(made(each).map((one) => [one.property, one]))]));
  for (const child of scan.classes) {
    for (const index of child.ancestors) {
      const parent = scan.classes[index];
      const ofParent = parent && registry.get(parent);
      for (const one of made(child)) if (!ofParent?.has(one.property)) ofParent?.set(one.property, one);
    }
  }
  return registry;
});

/** Whether and how a property of this class is sent to clients. */
export function replicationOf(scan: Scan, holder: CodeClass, property: CodeProperty): Replication {
  if (!property.replicated) return 'undeclared';
  const registration = registryOf(scan).get(holder)?.get(property.name);
  if (registration) return registration;
  const registrars = holder.definitions.filter(({ name }) => name === REGISTRATION_FUNCTION);
  if (registrars.length > 0) return registrars.some((each) => each.registersElsewhere) ? 'unknown' : 'unregistered';
  return isFullyScanned(scan, holder) ? 'unregistered' : 'unknown';
}

/** A plugin may ship its headers alone, and the missing function may be in a file that was skipped. */
function isFullyScanned(scan: Scan, holder: CodeClass): boolean {
  const hasSource = holder.definitions.some(({ file }) => file !== holder.file);
  if (scan.skipped.some(({ file }) => !isAssetFile(file) && fileStemOf(file) === fileStemOf(holder.file))) return false;
  return hasSource || !holder.functions.some(({ name }) => name === REGISTRATION_FUNCTION);
}

const OWNER_CONDITIONS = new Set(['OwnerOnly', 'AutonomousOnly', 'ReplayOrOwner']);
const NEVER_SENT_CONDITIONS = new Set(['Never', 'ReplayOnly']);

/** Who receives a property. Undefined if the code does not say. */
export function receiversOf(replication: Replication): 'nobody' | 'owner' | 'everyone' | undefined {
  if (replication === 'undeclared') return 'nobody';
  if (typeof replication === 'string' || replication.condition === undefined) return undefined;
  if (NEVER_SENT_CONDITIONS.has(replication.condition)) return 'nobody';
  return OWNER_CONDITIONS.has(replication.condition) ? 'owner' : 'everyone';
}

/** Whether a property is replicated, other than to replays alone or never. */
export function isSentToPlayers(scan: Scan, holder: CodeClass, property: CodeProperty): boolean {
  return receiversOf(replicationOf(scan, holder, property)) !== 'nobody';
}
