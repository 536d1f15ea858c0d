import { beside, type Occurrence } from './occurrences';

/** A menu's level is opened by each machine for itself, so there every machine has a GameMode. */
const MENU_MODE = /Menu|Front_?End|Title|Entry|Login|Splash|Offline|SinglePlayer/i;
const CASTS = new Set(['Cast', 'CastChecked', 'static_cast', 'StaticCast']);

function fetchesGameMode(name: Occurrence): boolean {
  const { text } = name.node;
  if (text === 'GetGameMode') return beside(name, -2) === 'UGameplayStatics';
  return text === 'GetAuthGameMode' || text === 'AuthorityGameMode';
}

/** The last node of the expression that gives the pointer, past its arguments and any casts around it. */
function endOfFetch(name: Occurrence): Occurrence {
  const length = beside(name, 1) === '<' ? 4 : Number(beside(name, 1) === '(');
  let end = { ...name, index: name.index + length };
  while (end.within && end.index === end.siblings.length - 1 && isCastOrGrouping(end.within)) end = { ...end.within };
  return end;
}

function isCastOrGrouping(brackets: Occurrence): boolean {
  const isCalled = brackets.siblings[brackets.index - 1]?.isName;
  return brackets.node.text === '(' && (beside(brackets, -1) === '>' ? CASTS.has(beside(brackets, -4)) : !isCalled);
}

/** The variable that a statement stores the pointer in. An `if` that declares one tests it too. */
function storedIn(end: Occurrence): string | undefined {
  if (end.within?.node.text === '(') return undefined;
  for (let back = -1; back > -40 && !['', ';', '{'].includes(beside(end, back)); back--) {
    if (beside(end, back) === '=') return beside(end, back - 1);
  }
  return undefined;
}

/**
 * The line on which a function follows the GameMode's pointer without having tested it. Any mention of the pointer that
 * does not follow it is taken for a test, so that no way of testing raises a false alarm.
 */
export function blindGameModeUse(names: readonly Occurrence[]): number | undefined {
  const fetch = names.find(fetchesGameMode);
  if (!fetch || names.some(({ node }) => /^A\w*(?:Mode|Game|GM)/.test(node.text) && MENU_MODE.test(node.text)))
    return undefined;
  const end = endOfFetch(fetch);
  if (beside(end, 1) === '->') return fetch.node.line;
  const variable = storedIn(end);
  const statementEnd = end.siblings.findIndex(({ text }, index) => index > end.index && text === ';');
  const isInStatement = (name: Occurrence): boolean => name.siblings === end.siblings && name.index < statementEnd;
  const next = names.slice(names.indexOf(fetch)).find((name) => name.node.text === variable && !isInStatement(name));
  return next && beside(next, 1) === '->' ? next.node.line : undefined;
}
