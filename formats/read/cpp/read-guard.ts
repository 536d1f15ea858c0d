import { type Guard, LOCAL_PLAYER_CHECK, NET_ROLE_CHECK } from '../../../core/scan/step';
import { pathOf, type Variables } from './object-paths';
import { codeOf, occurrencesIn, type SyntaxNode, splitAt } from './syntax-tree';

const IS_SERVER = /(?:^|->|::)HasAuthority\((?:this)?\)$|Role(?:\(\))?==(?:ENetRole::)?ROLE_Authority$/;
const IS_CLIENT = /Role(?:\(\))?<(?:ENetRole::)?ROLE_Authority$|NetMode\(\)==NM_Client$|IsNetMode\(NM_Client\)$/;
const NEVER_SERVER = /(?:Local|Owner|^)Role(?:\(\))?==(?:ENetRole::)?ROLE_(?:Autonomous|Simulated)Proxy$/;
const OWNER = /Own(?:er|ing)|^(?:Get)?(?:Character|Pawn|Controller)$/;
const LITERAL = /^(?:nullptr|NULL|true|false|-?[\d.].*|\w+::\w+)$/;

/** Adds what follows from a condition being true or false. With `holds` undefined, it may be either. */
export function assuming(
  guard: Guard,
  condition: readonly SyntaxNode[],
  holds: boolean | undefined,
  variables: Variables,
): Guard {
  for (const operator of ['||', '&&']) {
    const operands = splitAt(condition, operator);
    const eachHolds = holds === (operator === '&&') ? holds : undefined;
    if (operands.length > 1) return operands.reduce((sum, each) => assuming(sum, each, eachHolds, variables), guard);
  }
  const negations = Math.max(
    0,
    condition.findIndex(({ text }) => text !== '!'),
  );
  const comparesWithFalse = codeOf(condition.slice(-2)) === '==false';
  const test = condition.slice(negations, comparesWithFalse ? -2 : undefined);
  const flips = negations + Number(comparesWithFalse) + Number(test.some(({ text }) => text === '!='));
  const isTrue = holds === undefined ? undefined : holds === (flips % 2 === 0);
  if (test.length === 1 && test[0]?.children) return assuming(guard, test[0].children, isTrue, variables);

  const code = codeOf(test).replace('!=', '==');
  const names = occurrencesIn(test).flatMap(({ node }) => (node.isName ? node.text : []));
  if (names.some((name) => NET_ROLE_CHECK.test(name))) {
    const side = sideOf(code, isTrue);
    return side === 'unclear' && guard.side ? guard : { ...guard, side };
  }
  if (names.some((name) => LOCAL_PLAYER_CHECK.test(name))) {
    const isOwn = pathOf(test, variables)
      .slice(0, -1)
      .every(({ name, origin }) => !origin && OWNER.test(name));
    return isTrue && isOwn ? { ...guard, isLocal: true } : { ...guard, picksPlayer: true };
  }
  const sides = code.split('==');
  const isIdentity = isTrue !== false && sides.length === 2 && !sides.some((each) => LITERAL.test(each));
  return isIdentity ? { ...guard, picksPlayer: true } : guard;
}

function sideOf(test: string, isTrue: boolean | undefined): Guard['side'] {
  if (isTrue === undefined || test.includes('RemoteRole')) return 'unclear';
  if (IS_SERVER.test(test)) return isTrue ? 'server' : 'client';
  if (IS_CLIENT.test(test)) return isTrue ? 'client' : 'server';
  return isTrue && NEVER_SERVER.test(test) ? 'client' : 'unclear';
}
