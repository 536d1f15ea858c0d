import type { Kind } from '../../schemas/needs';
import type { Requirement } from '../../schemas/requirement';
import { capitalise } from '../text';
import { isVerb, withEnglishTerms } from './name-words';
import { isMeasure, type MemberText, proposeMember, quantityIn, readPart } from './propose-member';

export interface StatedMember extends MemberText {
  /** A function's parameters, if the text gives its signature. */
  readonly params?: string;
}

const MAX_PHRASE_WORDS = 5;
const MAX_PHRASE_CHARACTERS = 8;
const MAX_TITLE_LENGTH = 40;

const SIGNATURE =
  /(?:^|`|: )(?:(void|bool|float|double|u?int\d*|[AUFET][A-Z][\w<>*]*) +)?([A-Z][a-z]+(?:[A-Z]\w+)*)\(([^()]*)\)/;
const PARAMETERS = /^\s*(?:(?:const )?[\w<>*&]+[ *&]+\w+\s*(?:,\s*|$))*$/;
const IDENTIFIER = /^(?:`[A-Za-z]\w+`|(?:b|[A-Z][a-z]+)(?:[A-Z][a-z]+){1,4}\b|[a-z]+(?:_[a-z]+){1,4}\b)/;
const LABEL = /^([^:,]{1,48})(:|,(?= from)| [-–—] |=)\s*(.+)$/s;
/** These make a clause of what would otherwise be a name. */
const CLAUSE =
  /\b(?:is|are|was|were|be|has|have|does|can|cannot|will|would|should|must|may|if|when|while|because|as|not|it|they|he|she|we|you|this|that|these|and|or|but|see|tbd|todo|etc)\b|[;!?。,]|\.$|[会将可能就才则若当如]/i;

/** Whether a text is a few words that name one thing, such as "Kill count" or "Open the map". */
function isPhrase(text: string): boolean {
  const named = text.replace(/^(?:whether\b|是否)|\bon or off\b/i, '');
  if (CLAUSE.test(named === text ? text : named.replace(/\b(?:is|are|has|can)\b/, ''))) return false;
  const chinese = named.match(/\p{Script=Han}/gu)?.length ?? 0;
  if (chinese > 0) {
    const untranslated = withEnglishTerms(named).match(/[^\P{Script=Han}的已键秒分钟]/gu)?.length ?? 0;
    return chinese <= MAX_PHRASE_CHARACTERS && untranslated * 3 <= chinese;
  }
  const words = named.match(/[A-Za-z][\w’'-]+/g) ?? [];
  const hasFiniteVerb = words.slice(1, -1).some((word) => /s$/.test(word) && isVerb(word.replace(/s$/, '')));
  const isParticiple =
    words.length === 1 && /^(?:stated|noted|mentioned|described|listed|shown)$/i.test(words[0] ?? '');
  return words.length > 0 && words.length <= MAX_PHRASE_WORDS && !hasFiniteVerb && !isParticiple;
}

/** A number belongs to a name only if the name says what it measures: "Max health: 100", and not "Flamethrower: 3". */
const namesItsValue = ({ symbol, type, value }: MemberText): boolean => type === 'void' || !value || isMeasure(symbol);

function fromLabel(label: string, rest: string, kind: Kind): StatedMember | undefined {
  if (!isPhrase(label)) return undefined;
  const named = proposeMember(label, kind);
  if (isMeasure(named.symbol) && (kind === 'data' || quantityIn(rest))) {
    const { type, value } = proposeMember(`${label}: ${rest}`, 'data');
    return { symbol: proposeMember(label, 'data').symbol, type, value };
  }
  // Any other label is the subject of its sentence, unless it is something to do.
  return kind !== 'data' && isVerb(label.split(' ')[0] ?? '') ? named : undefined;
}

/** The member that a text plainly names: by a signature, an identifier, a label or a short phrase. A sentence names none. */
export function memberStatedBy(wholeText: string, kind: Kind | undefined): StatedMember | undefined {
  const text = readPart(wholeText);
  const [, type = 'void', symbol, params = ''] = SIGNATURE.exec(text) ?? [];
  if (symbol && PARAMETERS.test(params)) return { symbol, type, value: '', params: params.trim() };
  const proposed = proposeMember(text, kind);
  if (IDENTIFIER.test(text) && (text.startsWith('`') || LABEL.test(text) || isPhrase(text))) return proposed;
  if (!kind) return undefined;
  const [, label, , rest] = LABEL.exec(text) ?? [];
  const ofPhrase = isPhrase(text) && namesItsValue(proposed) ? proposed : undefined;
  const stated = label && rest ? fromLabel(label.trim(), rest, kind) : ofPhrase;
  return stated?.symbol ? stated : undefined;
}

/** The column that a text names in a data table, where any short label on a number is one: "Power: 10". */
export function columnStatedBy(wholeText: string): StatedMember | undefined {
  const stated = memberStatedBy(wholeText, 'data');
  if (stated) return stated;
  const [, label = '', , rest = ''] = LABEL.exec(readPart(wholeText)) ?? [];
  const { symbol } = proposeMember(label, 'data');
  if (!symbol || !isPhrase(label.trim()) || !/^-?\d/.test(rest)) return undefined;
  return { ...proposeMember(`${label}: ${rest}`, 'data'), symbol };
}

/** `bIsDown` gives "Is down". */
export function wordsOfSymbol(symbol: string): string {
  return symbol
    .replace(/^b(?=[A-Z])/, '')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_+/g, ' ')
    .replace(/(?<= )[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase())
    .trim();
}

/** A card's short name. Until a person sets one it is a short text whole, or else its label, or else its main clause. */
export function titleOfCard({ title, text: whole }: Pick<Requirement, 'title' | 'text'>): string {
  if (title?.trim()) return title;
  const text = whole.replace(/\s+/g, ' ').trim();
  const limit = /\p{Script=Han}/u.test(text) ? MAX_TITLE_LENGTH / 2 : MAX_TITLE_LENGTH;
  if (text.length <= limit) return text;
  const clause = text.replace(/^(?:when|if|while|after|once) [^,]+, /i, '').replace(/^(?:the|an?) /i, '');
  const [start = ''] = clause.split(/[:,;] |[：，；。(（]|\.$| (?:when|if|while|unless|so that|because|which) /);
  const characters = [...(start.length > 3 ? start : clause)];
  if (characters.length <= limit) return capitalise(characters.join(''));
  return `${capitalise(characters.slice(0, limit).join('').replace(/ \S*$/, ''))}…`;
}
