import { message } from '../../../messages/translator';
import { analyse } from '../../analysis/analyse';
import { groupByEach } from '../../collections';
import { linksOf } from '../../project/requirements';
import type { Assessment } from '../../rules/finding';
import { isDeadFlag } from '../findings/dead-flags';
import { isSentToPlayers } from '../replication';
import { lineageOf, type RpcSpecifier, reachedFrom } from '../scan';
import { type CodeMember, type Drift, qualifiedName } from './drift';
import { namesOf, type Pairing } from './pairing';

/** Whether a card gives a reason for an RPC in this direction. A value that only the server changes gives none. */
function mayNeedRpc({ project }: Pairing, { requirement: { id }, needs }: Assessment, rpc: RpcSpecifier): boolean {
  if (linksOf(project, id).some(({ to, kind }) => to === id && kind !== 'reads')) return true;
  if (rpc === 'Server') return needs.changedBy === 'client' || needs.kind === 'input';
  return needs.kind === 'event' || needs.kind === 'display';
}

/**
 * Returns a test of whether an RPC serves a card: the card's function calls it, or it names or runs a card that may
 * need one.
 */
function rpcTestOf(pairing: Pairing): (found: CodeMember, rpc: RpcSpecifier) => boolean {
  const { project, scan, members } = pairing;
  const placed = [...analyse(project).cards.values()].filter(({ holder }) => holder);
  const cardsByName = groupByEach(placed, ({ requirement }) => [requirement.id, ...namesOf(project, requirement)]);
  const called = new Set(
    [...members.values()].flatMap(({ holder, member }) =>
      holder.definitions.filter(({ name }) => name === member.name).flatMap(({ reads }) => [...reads]),
    ),
  );
  return ({ holder, member: { name, comment = '' } }, rpc) => {
    const run = [...reachedFrom(lineageOf(scan, holder), [`${name}_Implementation`]).keys()];
    const mentioned = [
      name.replace(/^(?:Server|Client|(?:Net)?Multicast)_?/, ''),
      ...(comment.match(/\S+(?=:)/g) ?? []),
      ...run.flatMap(({ reads, writes }) => [...reads, ...writes]),
    ];
    const cards = mentioned.flatMap((each) => cardsByName.get(each) ?? []);
    return called.has(name) || cards.some((card) => mayNeedRpc(pairing, card, rpc));
  };
}

/**
 * Replicated properties and RPCs that no card accounts for. Outside the contract's classes they are only info, since it
 * may cover part of a game.
 */
export function unaccountedDrift(pairing: Pairing, accounted: ReadonlySet<CodeMember>): Drift[] {
  const { scan, spawned, free } = pairing;
  const covered = new Set([...spawned.values()].flatMap((each) => lineageOf(scan, each)));
  const servesCard = rpcTestOf(pairing);
  return free.flatMap((found): Drift[] => {
    const { holder, member } = found;
    const rpc = 'type' in member ? undefined : member.rpc;
    const isUnreviewed = rpc ? !servesCard(found, rpc) : 'type' in member && isSentToPlayers(scan, holder, member);
    if (!isUnreviewed || accounted.has(found) || isDeadFlag(scan, holder, member)) return [];
    const about = { member: qualifiedName(found) };
    const texts = rpc
      ? {
          message: message('code.unaccounted-rpc', { ...about, kind: rpc }),
          reason: message('code.unaccounted-rpc.reason'),
        }
      : { message: message('code.unaccounted', about), reason: message('code.unaccounted.reason') };
    return [
      { rule: 'code-unaccounted', severity: covered.has(holder) ? 'warning' : 'info', found, place: member, ...texts },
    ];
  });
}
