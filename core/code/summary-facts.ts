import type { PlainId } from '../../messages/translator';
import type { ClassSummary } from './class-summary';

/** The labelled lists that summarise a class. Empty lists are left out. */
export function factsOfSummary(summary: ClassSummary): [label: PlainId, values: readonly string[]][] {
  const replicated = summary.properties
    .filter((each) => each.replicated)
    .map(({ name, condition }) => (condition && condition !== 'COND_None' ? `${name} (${condition})` : name));
  const facts: [PlainId, readonly string[]][] = [
    ['code.fact.replicated', replicated],
    ['code.fact.server', summary.serverRpcs],
    ['code.fact.client', summary.clientRpcs],
    ['code.fact.multicast', summary.multicasts],
    ['code.fact.copied', summary.copied],
    ['code.fact.roster', Object.entries(summary.roster).map(([slot, name]) => `${slot} = ${name}`)],
  ];
  return facts.filter(([, values]) => values.length > 0);
}
