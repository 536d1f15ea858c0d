import { guessNeeds } from '../../suggest/guess-needs';
import type { Draft } from '../draft';

const OFF_TOPIC =
  /^(?:the |game |main |our )?(?:(?:back)?story(?: ?line)?|lore|narrative|plot|art(?:work| style| direction| assets)?|market(?:ing)?(?: analysis| research| plan)?|competit(?:ors?|ive analysis)|target (?:audience|group)|schedule|timeline|milestones|budget)$|\b(?:story ?line|artwork|timeline for|work will be divided)\b|^(?:背景故事|故事背景|剧情(?:梗概|大纲)?|世界观|美术(?:需求|风格|资源|设定)(?:清单)?|(?:市场|竞品|优劣势|用户)分析|(?:开发|项目)(?:计划|排期)|排期)$/i;

/**
 * Whether a draft is about story, art, a schedule or the market. The guesser sees only a card's nearest heading, so
 * a draft anywhere under such a heading is off topic too, unless the guesser is sure that it is a requirement.
 */
export function isOffTopic({ text, section, className }: Draft, headings: readonly string[]): boolean {
  if (className !== undefined) return false;
  const { nature, needs } = guessNeeds(text, section);
  return nature === 'other' || (!needs.kind?.sure && headings.some((title) => OFF_TOPIC.test(title)));
}
