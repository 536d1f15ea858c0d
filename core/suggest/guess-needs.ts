import type { Guess } from './guess';
import { PROFILES, type Profile } from './profiles';

const CUES: readonly (readonly [Profile, RegExp])[] = [
  ['other', /\b(story|art style|soundtrack|milestone|audience)\b|剧情|美术|排期|市场/i],
  ['vague', /\b(fun|feel|immersive)\b|好玩|手感/i],
  ['screen', /\b(hud|bar|screen|scoreboard|shows?|displays?|widget|minimap|banner)\b|显示|界面|血条|计分板/i],
  ['playerInput', /\b(esc|camera|pause|input mapping)\b|镜头|暂停/i],
  ['bodyInput', /\b(wasd|space|press)\b|按下|空格/i],
  ['playerRule', /\brespawns?\b|复活|重生/i],
  ['matchRule', /\b(wins?|match (ends|starts))\b|获胜|胜利/i],
  ['setting', /\b(settings?|volume)\b|设置|音量/i],
  ['playerFact', /\b(kill count|death count|kills|nickname)\b|击杀数|死亡次数|昵称/i],
  ['teamFact', /\bteam score\b|队伍得分|比分/i],
  ['matchFact', /\b(time left|round number)\b|剩余时间/i],
  ['bodyFact', /\b(health|stamina|ammo)\b|生命值|体力|弹药/i],
  ['worldFact', /\b(doors?|pickups?|capture points?)\b|据点|宝箱/i],
];

const sure = <Value>(value: Value): { value: Value; sure: true } => ({ value, sure: true });

/** What a requirement's words, and the heading that it stands under, say about its needs. */
export function guessNeeds(text: string, _section?: string): Guess {
  for (const [profile, pattern] of CUES) {
    const cues = pattern.exec(text)?.slice(0, 1);
    if (!cues) continue;
    if (profile === 'vague' || profile === 'other') return { nature: profile, needs: {}, cues };
    const { kind, about, seenBy, lasts } = PROFILES[profile];
    if (!kind || !about || !seenBy || !lasts) continue;
    const needs = { kind: sure(kind), about: sure(about), seenBy: sure(seenBy), lasts: sure(lasts) };
    return { nature: 'requirement', needs, cues };
  }
  return { nature: 'requirement', needs: {}, cues: [] };
}
