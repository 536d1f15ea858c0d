import type { LinkKind } from '../../schemas/link';
import type { CodeMember } from './drift/drift';
import { type CodeClass, type CodeFunction, type CodeProperty, lineageOf, type Scan } from './scan';

type Member = CodeFunction | CodeProperty;

interface Target extends CodeMember {
  readonly kind: LinkKind;
}

export interface GraphLinks {
  /** The members that have a card, with the functions and events that join them. */
  readonly members: ReadonlySet<Member>;
  readonly links: readonly { readonly from: CodeMember; readonly to: Member; readonly kind: LinkKind }[];
}

/**
 * The links that Blueprint graphs show. A function or an event gets a card only if it matters to placement: it reaches
 * into another class or is called from one, calls an RPC, or sets a replicated variable. What the rest use counts as
 * used by their callers. A value that has no card gets one if another class uses it.
 */
export function graphLinksOf(
  scan: Scan,
  classes: readonly CodeClass[],
  carded: ReadonlySet<Member>,
  isValue: (found: CodeMember) => boolean,
): GraphLinks {
  const all = classes.flatMap((holder) =>
    [...holder.properties, ...holder.functions].map((member) => ({ holder, member })),
  );
  const byName = new Map(all.map((each) => [`${each.holder.name}::${each.member.name}`, each]));
  const targetsOf = (member: Member): Target[] =>
    ('graph' in member ? (member.graph?.uses ?? []) : []).flatMap(({ kind, holder, member: name }) => {
      const found = byName.get(`${holder}::${name}`);
      return found ? { ...found, kind } : [];
    });

  const members = new Set(carded);
  for (const { holder, member } of all) {
    for (const target of targetsOf(member)) {
      const to = target.member;
      const isElsewhere =
        !lineageOf(scan, holder).includes(target.holder) && (carded.has(to) || 'graph' in to || isValue(target));
      const isNetworked = 'type' in to ? to.replicated && target.kind === 'writes' : to.rpc;
      if (isElsewhere || (isNetworked && carded.has(to))) members.add(member).add(to);
    }
  }

  const links = all.flatMap((from) => {
    const run = new Set(members.has(from.member) ? [from.member] : []);
    const kinds = new Map<Member, LinkKind>();
    for (const each of run) {
      for (const { member: to, kind } of targetsOf(each)) {
        if (!members.has(to)) run.add(to);
        else if (to !== from.member && kinds.get(to) !== 'writes') kinds.set(to, kind);
      }
    }
    return [...kinds].map(([to, kind]) => ({ from, to, kind }));
  });
  return { members, links };
}
