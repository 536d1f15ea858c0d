import type { NetMode } from '../../schemas/game';
import { sortedBy } from '../collections';
import type { Passage, Stated } from './passages';

const SOLO =
  /\bsingle.?player\b|\b(?:1|one).player game\b|\b(?:offline|solo) game\b|\bfor (?:a single|one) player\b|(?:players|player count|人数)\s*[:：|]\s*(?:1|one)(?: player| ?人)?[.。]?$|单人(?:游戏|游玩|玩家|模式)|单机/i;
const ONE_MACHINE =
  /\b(?:local|couch|shared.screen|same.(?:screen|keyboard|device|computer)|split.?screen|hot.?seat)(?: \w+)? (?:co-?op|multi.?player|versus|pvp|play)|\bsplit.?screen\b|人同屏|同屏(?:[双两多四]人|合作|对战|游玩)|本地(?:双人|多人|合作)|分屏/i;
const ONLINE =
  /\bmulti.?player\b|\bco-?op\b|\bmmo|\bpvp\b|\bbattle royale\b|\b(?!1v1)\dv\d|\bonline (?:game|play|match|shooter|mode)|\bmatchmaking\b|\b(?:dedicated|listen|game) server|联机|联网|网游|匹配(?:成功|队列)|多人(?:在线|游戏|合作|对战|竞技|模式)/i;
/** A duel is against another player, unless the design says whom else. */
const DUEL = /\b1v1\b/i;
const COMPUTER = /\b(?:boss(?:es)?|ai|cpu|computer|bots?|npcs?)\b/i;
/** Words that only a game with several players has much use for. */
const COMPANY =
  /\b(?:other|another|each|every|all|both|enemy|opposing) players?\b|\bteam.?mates?\b|\b(?:opposing|enemy|each|winning|first|smaller|their|own) team\b|\bboth teams\b|\blobby\b|\breplicat|\bserver\b|\bspectat|其他玩家|所有玩家|每[名个位]玩家|队友|[本敌己我]队|双方|队伍(?:得分|获胜)|加入的玩家|敌方玩家|服务[器端]|匹配|房主|观战/i;
/** These count twice. */
const SERVER = /\breplicat|\bserver\b|服务[器端]|客户端/i;
const MIN_SIGNS_OF_COMPANY = 4;
/** A sentence with one of these is a wish. */
const WISHED = /\b(?:later|future|eventually|maybe|possibl[ey]|potential(?:ly)?|could|might)\b|后续|未来|以后/i;
/** These deny what follows them in their clause: "no co-op", but not "co-op with no friendly fire". */
const DENIES_NEXT = /\b(?:no|not|without|never|won.?t|unlike)\b|n['’]t\b|[不无没未非]\p{L}{0,4}$/iu;
const DENIES_LAST =
  /^(?: \w+){0,2}:? (?:(?:is|are|was|will) ?(?:not|never|n['’]t)|won.?t|(?:is |are )?(?:out of scope|not planned)|(?:no|none)\b\W*$)/i;

/** Whether a sentence says that the game has what a pattern matches. */
function affirms(sentence: string, pattern: RegExp): boolean {
  if (!pattern.test(sentence) || WISHED.test(sentence)) return false;
  return sentence.split(/[;，；]|,(?= (?:and|but|it|with|for)\b)/).some((clause) => {
    const match = pattern.exec(clause);
    if (!match) return false;
    return (
      !DENIES_NEXT.test(clause.slice(0, match.index)) && !DENIES_LAST.test(clause.slice(match.index + match[0].length))
    );
  });
}

const NETWORK = /\bonline\b|\bnetwork|\blan\b|\bserver\b|\bmatchmaking\b|联机|联网|在线|服务器/i;
const DEDICATED = /\bdedicated\b|专用服务器/i;
const LISTEN = /\blisten server|\bpeer.to.peer|\bp2p\b|\b(?:the|a|as) host\b|\bhosts? (?:a|the) |\blan\b|房主|局域网/i;
/** A few friends play on the machine of one of them. */
const MOST_PLAYERS_ON_A_HOST = 4;

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');
const HAN_NUMBERS = '一二三四五六七八九十';
const NUMBER = String.raw`\d{1,3}|${NUMBERS.join('|')}`;
const TEAMS = /\b\d{1,2}(?: ?(?:v|vs\.?) ?\d{1,2})+\b/i;
const HEADCOUNT = new RegExp(
  String.raw`\b(?<![\d,])(${NUMBER})[ -]players?\b(?! (?:is|has|can|left|remain))|(?:number of players|player count|players|人数)\s*[:：|]\s*(?:up to |\d+ ?(?:[-–~]|to) ?)?(\d{1,3})|(\d{1,3}|[${HAN_NUMBERS}两双]) ?(?:[名个位]玩家|人(?=联机|合作|对战|游戏|同屏|一局|小队))|(?<=双方各满?|每队)(\d{1,3}|[${HAN_NUMBERS}两])人`,
  'i',
);

/** After one of these, a count is that of one team of two. */
const OF_EACH_SIDE = /\b(?:both|two|2) teams\b|双方各|[两2]支?队伍?[，,]?每队/i;

function playersIn(text: string): number {
  const teams = TEAMS.exec(text)?.[0].match(/\d+/g);
  if (teams) return teams.reduce((sum, size) => sum + Number(size), 0);
  const word = HEADCOUNT.exec(text)
    ?.slice(1)
    .join('')
    .toLowerCase()
    .replace(/[两双]/, '二');
  const count = word ? Number(word) || NUMBERS.indexOf(word) + 1 || HAN_NUMBERS.indexOf(word) + 1 : 0;
  const side = text.search(OF_EACH_SIDE);
  return side >= 0 && side <= text.search(HEADCOUNT) ? 2 * count : count;
}

export interface StatedNetwork {
  readonly net: Stated<NetMode>;
  readonly players?: Stated<number>;
}

/** Whether the game is online, and for how many. A design that never speaks of other players has none. */
export function networkStatedIn(passages: readonly Passage[]): StatedNetwork {
  const texts = passages.map(({ text }) => text);
  const affirming = (pattern: RegExp): string[] => texts.filter((text) => affirms(text, pattern));
  const counts = [...affirming(TEAMS), ...affirming(HEADCOUNT)].map((quote) => ({ value: playersIn(quote), quote }));
  const [players] = sortedBy(
    counts.filter(({ value }) => value > 1),
    ({ value }) => -value,
  );
  const [solo, oneMachine] = [affirming(SOLO), affirming(ONE_MACHINE)];
  const online = affirming(ONLINE).filter((text) => !ONE_MACHINE.test(text) || NETWORK.test(text));
  if (oneMachine[0] && !online.some((text) => NETWORK.test(text)))
    return { net: { value: 'standalone', quote: oneMachine[0] }, players };
  const hasDuels = affirming(DUEL).some((text) => !COMPUTER.test(text));
  const hasCompany = hasDuels || affirming(COMPANY).length + affirming(SERVER).length >= MIN_SIGNS_OF_COMPANY;
  // One bare "Multiplayer", in a design that never speaks of another player, is an item on a list of wishes.
  const isOnlyWished =
    online.length === 1 && /^\W*multi.?player\W*$/i.test(online[0] ?? '') && affirming(COMPANY).length < 2 && !players;
  const isOnline = solo.length > 0 ? online.length >= solo.length : (online.length > 0 && !isOnlyWished) || hasCompany;
  if (!isOnline) return { net: { value: 'standalone', quote: solo[0] }, players: { value: 1 } };
  const [[dedicated], [listen]] = [affirming(DEDICATED), affirming(LISTEN)];
  const isHosted = !dedicated && (listen !== undefined || (players && players.value <= MOST_PLAYERS_ON_A_HOST));
  const quote = dedicated ?? listen ?? online.find((text) => NETWORK.test(text)) ?? online[0];
  return { net: { value: isHosted ? 'listen' : 'dedicated', quote }, players };
}
