import { capitalise } from '../text';
import { languageOfText } from './text/tokenise';

/** How a language joins two requirements in one sentence, and which words the two share. */
interface Grammar {
  /** Every conjunction has one of these. Most sentences have none, which spares them the far slower search. */
  readonly hint: RegExp;
  readonly conjunction: RegExp;
  /** An opening condition, which holds for every part. */
  readonly condition: RegExp;
  /** The start of a part that has no subject of its own. */
  readonly lacksSubject: RegExp;
  readonly subject: RegExp;
  /** The start of a part that cannot be separated from the one before it. */
  readonly dependent: RegExp;
}

const AUXILIARIES = 'is|are|can|cannot|must|should|shall|will|may|has|have|gets?';
const STEMS =
  'show|display|appear|play|add|give|award|grant|increase|reset|end|start|win|lose|open|trigger|update|spawn|respawn|announce|notify|send|save|drop|heal|restore|regenerate|drain|flash|turn|count|go|take|deal|die|unlock';
const VERBS = `${AUXILIARIES}|(?:${STEMS})(?:e?s)?`;
const DETERMINERS = 'the|a|an|each|every|all|their|its|his|her|it|they|everyone|players?';

const ENGLISH: Grammar = {
  hint: /;| (?:and|but|then|while) /i,
  conjunction: new RegExp(
    `;\\s+(?:and |then )?|,? and then |, then |,? (?:and|but)(?: also)? (?=(?:${VERBS}) \\S|(?:${DETERMINERS}) (?:[\\w'’-]+ ){0,3}(?:${VERBS})\\b)|, (?:and|while) (?=(?:${DETERMINERS}) \\S+ \\S+ )`,
    'gi',
  ),
  condition: /^(?:when(?:ever)?|if|once|after|on|upon|while|at the (?:start|end)) [^,;]{1,200}, (?:then )?/i,
  lacksSubject: new RegExp(`^(?:${AUXILIARIES}|(?=\\w+s\\b)(?:${VERBS})) `, 'i'),
  subject: new RegExp(
    `^(?:[\\w'’-]+ ){1,6}?(?=(?:${VERBS})\\b)|^(?:the|an?|each|every) [\\w'’-]+ |^[\\w'’-]+ (?=\\w+s )`,
    'i',
  ),
  dependent: /^(?:otherwise|else|so|which|or)\b/i,
};

const CHINESE: Grammar = {
  hint: /[；;，,并]/,
  conjunction:
    /[；;]\s*|[，,]\s*(?:并且|同时|然后|随后|而且|另外|并|且)|并(?=[^，]{0,12}(?:显示|展示|播放|弹出|广播|通知|播报|保存))|，(?=(?:界面|屏幕|HUD|UI)[^，]{0,12}(?:显示|展示|弹出))/g,
  condition: /^(?:(?:如果|若|当(?!前)|一旦)[^，；]{1,60}|[^，；]{2,40}[时后])，(?:则)?/,
  lacksSubject: /^(?:会|将|可以|能|需要?|在[^，]{1,12}(?:显示|展示)$|(?:实时)?(?:显示|展示|保存|同步)[在到给于])/,
  subject: /^[^，]{2,10}?(?=会|将|可以|能够|需要|每[秒隔]|实时|自动|随|由|被|在)/,
  dependent: /^(?:否则|反之|因此|所以|或)/,
};

/** A sentence is never split inside brackets or quotes. */
const BRACKETED_OR_QUOTED = /\([^()]*\)|（[^（）]*）|“[^“”]*”|"[^"]*"|`[^`]*`/g;

const uncapitalised = (text: string): string => text.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());

function cut(text: string, { conjunction, dependent }: Grammar): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of text.replace(BRACKETED_OR_QUOTED, (aside) => '_'.repeat(aside.length)).matchAll(conjunction)) {
    const next = match.index + match[0].length;
    const rest = text.slice(next, next + 12);
    if (text.slice(start, match.index).trim().length < 3 || rest.trim().length < 3 || dependent.test(rest)) continue;
    parts.push(text.slice(start, match.index));
    start = next;
  }
  return [...parts, text.slice(start)];
}

/**
 * The requirements that a compound sentence joins, each readable alone, or the sentence itself if it is not compound.
 */
export function splitSentence(text: string): string[] {
  const grammar = languageOfText(text) === 'zh' ? CHINESE : ENGLISH;
  if (!grammar.hint.test(text)) return [text];
  const [condition = ''] = grammar.condition.exec(text) ?? [];
  const [first = '', ...others] = cut(text.slice(condition.length), grammar);
  if (others.length === 0) return [text];
  const [subject = ''] = grammar.subject.exec(first) ?? [];
  const whole = (part: string): string => {
    if (grammar.condition.test(part)) return part;
    const clause = grammar.lacksSubject.test(part) ? subject + part : part;
    return condition ? condition + uncapitalised(clause) : clause;
  };
  return [condition + first, ...others.map((part) => capitalise(whole(part)))].map((part) => part.trim());
}
