import { beside, type Occurrence } from './occurrences';

/** Each machine opens a menu level locally, so every machine has that level's GameMode. */
const MENU_MODE = /Menu|Front_?End|Title|Entry|Login|Splash|Offline|SinglePlayer/i;
const CASTS = new Set(['Cast', 'CastChecked', 'static_cast', 'StaticCast']);

function fetchesGameMode(name: Occurrence): boolean {
  const { text } = name.node;
  if (text === 'GetGameMode') return beside(name, -2) === 'UGameplayStatics';
  return text === 'GetAuthGameMode' || text === 'AuthorityGameMode';
}

/** Finds the last node of the expression that yields the pointer, after its arguments and any enclosing casts. */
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

/**
 * Finds the variable that the pointer is assigned to. A declaration inside an `if` is ignored, since it is a null
 * check.
 */
function storedIn(end: Occurrence): string | undefined {
  if (end.within?.node.text === '(') return undefined;
  for (let back = -1; back > -40 && !['', ';', '{'].includes(beside(end, back)); back--) {
    if (beside(end, back) === '=') return beside(end, back - 1);
  }
  return undefined;
}

/**
 * Finds the line where a function dereferences the GameMode without a null check. To avoid false positives, any other
 * use of the pointer counts as a check.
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
