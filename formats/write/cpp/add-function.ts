import type { DutyId } from '../../../core/duties/duties';
import { isBody, isReplicated } from '../../../core/framework/facts';
import type { Translator } from '../../../messages/translator';
import type { ClassDraft } from './class-draft';
import { braced, comment, spaced } from './cpp-text';
import type { Entry, PlannedCard } from './planned-card';

/** Returns the call that checks for the local player, if the class has one. */
function localTestOf({ facts, isComponent }: ClassDraft): string | undefined {
  if (isComponent) return undefined;
  if (isBody(facts)) return 'IsLocallyControlled()';
  return facts.family === 'PlayerController' ? 'IsLocalController()' : undefined;
}

/** An event's own function becomes the RPC if its class can send one. */
function rpcOf({ duties, draft, needs }: PlannedCard): 'NetMulticast' | 'Client' | undefined {
  if (duties.has('multicast') && isReplicated(draft.facts)) return 'NetMulticast';
  return duties.has('client-rpc') && draft.facts.clientOwned && needs.seenBy === 'owner' ? 'Client' : undefined;
}

/** Declares a card's function, with its guards written and a TODO for its body. */
export function addFunction(card: PlannedCard, name: string, t: Translator): Entry {
  const { draft, duties, title, category, requirement } = card;
  const rpc = rpcOf(card);
  const localTest = duties.has('local-only') ? localTestOf(draft) : undefined;
  const done: DutyId[] = ['server-rpc', 'request-via-controller', 'authority-only'];
  if (rpc) done.push('multicast', 'client-rpc');
  if (localTest) done.push('local-only');
  const stated =
    requirement.value && name === card.member.symbol ? [t('code.cpp.value', { value: requirement.value })] : [];
  draft.addFunction({
    name,
    above: comment([title, ...stated]),
    specifiers: rpc ? [rpc, 'Reliable'] : ['BlueprintCallable', category],
    body: spaced([
      duties.has('authority-only') ? draft.authorityGuard : [],
      localTest ? braced(`if (!${localTest})`, ['return;']) : [],
      comment([`TODO ${title}`, ...card.dutiesLeft(done)], '/*'),
    ]),
  });
  return { name, parameters: '', statement: `${name}();`, isRpc: rpc !== undefined };
}
