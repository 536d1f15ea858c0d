import { CardText } from '../core/suggest/guess-needs';
import { withinReach } from '../core/suggest/model/context';
import { sampleProject } from '../tests/samples/sample-project';
import { figure, printTable } from './harness';

const CHINESE = [
  '玩家死亡后经过#秒在己方基地复活',
  '界面上方显示双方队伍得分，满#分时闪烁',
  '按住空格#秒进行蓄力跳跃',
  '每名玩家最多携带#枚金币',
];

/** The sentences are all different, so that no cache helps, and half are Chinese. They are read as one document. */
function msToGuess(count: number, seed: number): number {
  const cards = [...sampleProject(count, seed).requirements.values()].map(({ text, section }, index) => ({
    text: index % 2 ? text : (CHINESE[(index / 2) % CHINESE.length] ?? '').replace('#', `${seed}${index}`),
    section,
  }));
  const began = performance.now();
  const texts = cards.map(({ text, section }) => new CardText(text, section?.split(' › ')));
  for (const [at, text] of texts.entries()) text.guessAmong(withinReach(texts, at));
  return performance.now() - began;
}

export async function benchGuessing(): Promise<void> {
  msToGuess(2000, 1);
  const rows = [2000, 20_000].map((count, index) => {
    const ms = msToGuess(count, index + 2);
    return [figure(count), figure(ms), figure((count / ms) * 1000)];
  });
  printTable(['sentences guessed', 'ms', 'a second'], rows);
}
