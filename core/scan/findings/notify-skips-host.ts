import { message } from '../../../messages/translator';
import { groupBy, groupByEach } from '../../collections';
import { memoize } from '../../memoize';
import { FACTS, isReplicated } from '../../unreal/facts';
import {
  callersOf,
  declaredNameOf,
  fullNameOf,
  type Method,
  methodsOf,
  notifiesOf,
  type Site,
  sitesFrom,
  sitesOf,
} from '../call-graph';
import { isSentToPlayers } from '../replication';
import { lineageOf, type Scan, type ScanFinding } from '../scan';
import type { ObjectPath } from '../step';

/** These give a property its first or last value, or pack it for sending, when there is nothing to update. */
const LIFECYCLE =
  /BeginPlay|EndPlay|^(?:Pre|Post)?Init|^On(?:Construction|Register)|^Post(?:Load|Edit)|^(?:CopyProperties|OverrideWith|PreReplication|Destroyed)$/;
const TICKS = /^Tick(?:Component)?$/;
/** Macros, logs and assertions change nothing that a player sees. */
const UNSEEN = /^[A-Z\d_]+$|^(?:check|ensure|verify)|Debug|Log(?![a-z])|^Print/;

/** Names what a step does to the game, such as `SetVisibility` or `OnScored.Broadcast`. */
function effectOf({ kind, name, scope, receiver, callees }: Site): string[] {
  if (kind === 'write') return receiver.length > 0 ? [name] : [];
  if (kind !== 'command' || UNSEEN.test(name) || scope === 'Super' || callees.length > 0) return [];
  return [/^(?:Broadcast|Execute)/.test(name) ? `${receiver.at(-1)?.name}.${name}` : name];
}

/** What a notify does on every client. Work behind a test of the machine is meant for some of them only. */
function effectsOfNotify(bodies: readonly Method[]): Set<string> {
  return new Set(sitesFrom(bodies, ({ guard }) => !guard.side && !guard.picksPlayer).flatMap(effectOf));
}

const ticksOf = memoize((scan: Scan) =>
  groupBy(
    methodsOf(scan).filter(({ definition }) => TICKS.test(definition.name)),
    ({ holder }) => holder,
  ),
);

/** Whether the server does some of the notify's work around this write, or may do it out of sight. */
function isServedOtherwise(scan: Scan, write: Site, bodies: readonly Method[], effects: ReadonlySet<string>): boolean {
  const callersOfAll = (methods: readonly Method[]): Method[] =>
    methods.flatMap((each) => callersOf(scan).get(each) ?? []).map(({ method }) => method);
  const callers = callersOfAll([write.method]);
  const ticks = ticksOf(scan).get(write.method.holder) ?? [];
  const around = sitesFrom([write.method, ...callers, ...callersOfAll(callers), ...ticks]);
  const copiesEngineState = write.values.flat().some(({ name }) => effects.has(name.replace(/^Get/, 'Set')));
  return (
    copiesEngineState ||
    write.method.sites.some(({ rpc }) => rpc === 'Client' || rpc === 'NetMulticast') ||
    around.some((site) => site.callees.some((each) => bodies.includes(each)) || effects.has(effectOf(site)[0] ?? ''))
  );
}

function isLifecycle(scan: Scan, method: Method): boolean {
  const isNamedSo = ({ holder, definition: { name } }: Method): boolean => name === holder.name || LIFECYCLE.test(name);
  const calls = callersOf(scan).get(method);
  return isNamedSo(method) || (calls?.every((site) => isNamedSo(site.method)) ?? false);
}

/** A notify often ignores a null, a zero or a resting state, so such a write proves little. */
function writesConstant(scan: Scan, { values, method }: Site): boolean {
  const isConstant = ([value]: ObjectPath): boolean =>
    value?.scope !== undefined || /^(?:nullptr|false|0(?:\.0*)?f?)$/.test(value?.name ?? '');
  const calls = values[0]?.[0]?.origin === 'parameter' ? callersOf(scan).get(method) : undefined;
  return calls ? calls.every((call) => call.values.every(isConstant)) : values.some(isConstant);
}

const sitesByReceiver = memoize((scan: Scan) => groupBy(sitesOf(scan), ({ receiver }) => receiver.at(-1)?.name));

/** The functions that the C++ binds to the delegates which these functions broadcast. */
function listenersOf(scan: Scan, bodies: readonly Method[]): Method[] {
  const broadcasts = sitesFrom(bodies).filter(({ name }) => name === 'Broadcast');
  const delegates = new Set(broadcasts.flatMap(({ receiver }) => receiver.at(-1)?.name ?? []));
  return [...delegates].flatMap((name) => sitesByReceiver(scan).get(name) ?? []).flatMap(({ callbacks }) => callbacks);
}

/** Unlike a Blueprint's, a C++ RepNotify does not run on the machine that makes the change. */
export function notifySkipsHost(scan: Scan): ScanFinding[] {
  const notifies = new Set(notifiesOf(scan));
  const bodiesIn = groupByEach(notifies, ({ holder }) => lineageOf(scan, holder));
  const writes = sitesOf(scan).filter(
    ({ written, method, guard }) =>
      written?.property.notify && guard.side !== 'client' && !notifies.has(method) && !isLifecycle(scan, method),
  );
  return [...groupBy(writes, ({ written }) => written?.property).values()].flatMap((sites): ScanFinding[] => {
    const { holder, property } = sites[0]?.written ?? {};
    const notify = property?.notify;
    if (!holder || !notify || !isSentToPlayers(scan, holder, property)) return [];
    if (holder.base && !isReplicated(FACTS[holder.base])) return [];
    const bodies = bodiesIn.get(holder)?.filter((each) => declaredNameOf(each) === notify) ?? [];
    const effects = effectsOfNotify(bodies);
    if (effects.size === 0) return [];
    const work = [...bodies, ...listenersOf(scan, bodies)];
    const unserved = sites.filter((each) => !isServedOtherwise(scan, each, work, effects));
    const write =
      unserved.find((each) => !writesConstant(scan, each)) ?? (unserved.length === sites.length && unserved[0]);
    if (!write) return [];
    const at = { className: holder.name, member: property.name };
    return [
      {
        rule: 'notify-skips-host',
        severity: 'warning',
        ...at,
        file: write.method.definition.file,
        line: write.line,
        message: message('code.finding.host-notify', { ...at, notify, writer: fullNameOf(write.method) }),
        reason: message('code.finding.host-notify.reason', { notify }),
      },
    ];
  });
}
