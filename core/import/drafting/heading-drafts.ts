import { countWords, isStatement, titleOf, withoutParentheses } from '../../document/prose';
import type { Draft } from '../draft';
import { PROMPT } from './boilerplate-patterns';

const FEWEST_WORDS_IN_RULE = 6;
const FEWEST_WORDS_IN_PLAIN_RULE = 4;
/** A title has no prohibition, and no verb with an amount, so these show a rule even in a short heading. */
const STATES_RULE =
  /\S (?:must|shall|cannot|can[’']t|can only|may not|never) \S|\S (?:lasts?|costs?|deals?|takes?|holds?|carr(?:y|ies)) (?:\d+|one|two|three|four|five|six|ten) \S|.(?:必须|不[得能可]|只能)..|..(?:持续|消耗|造成|获得|最多.{0,2})[\d一二两三四五六七八九十]+\p{L}/iu;
/** A subject, a verb that agrees with it, and an object: "Players search the house", "The host picks a map". */
const TELLS_ACTION =
  /^(?:\p{Lu}\p{Ll}+s (?!(?:about|above|across|after|against|along|among|and|around|as|at|before|behind|below|between|beyond|by|during|for|from|in|inside|into|near|of|on|or|outside|over|per|that|through|throughout|to|under|versus|vs|when|where|which|while|with|within|without) )\p{Ll}+(?<!ing|ed)|(?:The|Each|Every) \p{Ll}+ (?!as |across |versus |vs |towards )\p{Ll}+s) (?:the|an?|their|its|each|every) /u;
const ASKS = /^(?:how|why|what|where|who)\b|^when [^,]*$|如何|怎[么样]|为什么/i;
/** A title may have a verb in a clause of its own: "Things that a player can do". */
const NAMES_TOPIC =
  /^\S+ (?:that|which)\b|(?:设计|说明|规则|分析|流程|需求|系统|界面|方案|逻辑|机制|介绍|配置|表现?|问题|处理)$/u;

function isTitle(text: string): boolean {
  const isTitleCase = /^\p{Lu}/u.test(text) && !/ \p{Ll}{4}|\p{sc=Han}/u.test(text) && / \p{Lu}/u.test(text);
  return isTitleCase || NAMES_TOPIC.test(text);
}

/** Some authors write a rule as a heading, with its details under it. Such a heading is a card as well. */
export function headingDraft(heading: string): Pick<Draft, 'text' | 'range'> | undefined {
  const text = titleOf(heading);
  const bare = withoutParentheses(text);
  const words = countWords(bare);
  const isClause = (isStatement(bare) || /\p{L}{4}，\p{L}{4}/u.test(bare)) && !/[:：]/.test(bare);
  const isRule =
    STATES_RULE.test(bare) || TELLS_ACTION.test(bare)
      ? words >= FEWEST_WORDS_IN_PLAIN_RULE
      : words >= FEWEST_WORDS_IN_RULE && isClause && !isTitle(bare);
  if (!isRule || ASKS.test(text) || PROMPT.test(text)) return undefined;
  return { text, range: [Math.max(0, heading.indexOf(text)), heading.length] };
}
