import type { Needs } from '../../../schemas/needs';
import { capitalised } from '../../text/capitalised';
import { guessNeeds } from '../guess-needs';
import { PROFILES } from '../profiles';
import { stem } from '../text/stem';
import { mentionsIn } from './mentions';

/** In "heat gauge", "shard counter" and "怒气槽", the first word names a value. */
const GAUGE =
  /\b([a-z]{3,20}) (?:bar|meter|gauge|counter)s?\b|([\u3400-\u9fff]{2})(?:槽|计量条|计数器|值条|条(?=$|[，。、和与显在位]))/gi;

/** Words that say where a bar is or how it looks, rather than what it measures. */
const NO_QUANTITY =
  /^(?:the|this|that|its|their|each|one|two|and|with|per|top|bottom|side|left|right|small|thin|large|big|red|green|blue|yellow|white|round|circular|radial|vertical|horizontal|floating|progress|loading|status|menu|tool|task|title|tab|scroll|search|navigation|action|ability|skill|item|quick|hot|compass|frame|fps|can|will|may|进度|滚动|加载|导航|工具|状态|装备|技能|物品|道具|武器|存档|配件|提示|滑动|.*[的个一每血蓝读卡插])$/i;

const QUANTITY_CARD =
  /^(?:the )?(?:current |total |number of )?([a-z]{3,20})(?: (?:count|level|value|amount|total|charge|collected|left|remaining))?\.?$|^(?:当前)?([\u3400-\u9fff]{2})(?:值|数量|数|量)?。?$/i;

const keyOf = (word: string): string => `own ${stem(word.toLowerCase())}`;

function needsOf(text: string): Needs {
  const { kind, about, seenBy, lasts } = guessNeeds(text).needs;
  if (kind?.value !== 'data' || !about || !seenBy || !lasts) return PROFILES.bodyFact;
  return { kind: 'data', about: about.value, seenBy: seenBy.value, lasts: lasts.value };
}

/** The game-specific values that a text shows on a bar, a meter or a counter. */
export function gaugesIn(text: string): { key: string; text: string; needs: Needs }[] {
  const names = new Map<string, string>();
  for (const [gauge, english, chinese] of text.matchAll(GAUGE)) {
    const word = english ?? chinese ?? '';
    if (NO_QUANTITY.test(word) || mentionsIn(gauge).length > 0) continue;

    const isCount = /counter|计数/i.test(gauge);
    names.set(
      keyOf(word),
      chinese ? word + (isCount ? '数量' : '值') : capitalised(word.toLowerCase()) + (isCount ? ' count' : ''),
    );
  }
  return [...names].map(([key, name]) => ({ key, text: name, needs: needsOf(name) }));
}

/** The key of the value that a data card is plainly named after ("Shard count"), if there is one. */
export function quantityCalled(text: string): string[] {
  const [, english, chinese] = QUANTITY_CARD.exec(text.trim()) ?? [];
  const word = english ?? chinese;
  return word ? [keyOf(word)] : [];
}
