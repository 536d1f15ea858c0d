import { MAX_CHARACTERS_READ } from '../model/features';
import { shippedModel } from '../model/shipped-model';
import { findPhrases, type PhraseBook, phraseBook, splitPhrases } from '../text/phrases';
import { isStopWord, stem, type TextToken, tokenise } from '../text/tokenise';
import {
  ADVERBS,
  COUNTING_WORDS,
  NO_QUANTITY,
  NOT_IN_NAMES,
  SIGNALS,
  type Signal,
  type Strength,
} from './quantity-words';

/** Something that a text spends, earns, counts or measures, as "embers" is in "Lighting a shrine costs 3 embers". */
export interface Quantity {
  /** As the text writes it. */
  readonly name: string;
  readonly signal: Signal;
  readonly strength: Strength;
  /** The words before it give it to a team or to the whole match: "the crew's morale", 全局警戒值. */
  readonly sharedBy?: 'team' | 'match';
}

/** Words that may stand between a verb and its quantity, or before a quantity to say whose it is. */
const MODIFIERS = {
  figure: `0, one, two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, fifty, hundred, zero,
    一, 两, 二, 三, 四, 五, 六, 七, 八, 九, 十, 百, 零`,
  team: `team, squad, crew, party's, guild, clan, faction, shared, pooled, 队伍, 团队, 全队, 小队, 公会, 阵营, 共享, 共用`,
  match: `global, world, town, village, city, colony, kingdom, 全局, 全场, 全图, 世界, 村庄, 城镇`,
  filler: `a, an, the, their, its, his, her, your, some, any, all, of, more, extra, additional, bonus, current, total,
    %, half, up to, at least, them, him, you, player, hero, killer, each, point of, unit of, piece of, stack of,
    了, 的, 个, 点, 枚, 份, 颗, 把, 块, 层, 张, 条, 瓶, 根, 片, 页, 格, 杯, 盘, 桶, 袋, 箱, 半, 单位, 当前, 所有, 全部, 额外, 少量, 大量, 一定, 玩家, 角色`,
} as const;

type Meaning = Signal | keyof typeof MODIFIERS | 'adverb' | 'boundary';

/** A phrase of the book, or a single token outside it. */
interface Piece {
  readonly meanings: readonly Meaning[];
  readonly token: TextToken;
}

function* entries(): Generator<[string, Meaning]> {
  for (const signal of SIGNALS) for (const phrase of splitPhrases(signal.words)) yield [phrase, signal];
  for (const meaning of ['figure', 'team', 'match', 'filler'] as const)
    for (const phrase of splitPhrases(MODIFIERS[meaning])) yield [phrase, meaning];
  for (const phrase of splitPhrases(ADVERBS)) yield [phrase, 'adverb'];
  for (const phrase of splitPhrases(NOT_IN_NAMES)) yield [phrase, 'boundary'];
}

let book: PhraseBook<Meaning> | undefined;

function piecesOf(text: string): Piece[] {
  book ??= phraseBook(entries());
  const tokens = tokenise(text.slice(0, MAX_CHARACTERS_READ));
  const phrases = new Map(findPhrases(tokens, book).map((phrase) => [phrase.from, phrase]));
  const pieces: Piece[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const { meanings = [], to = at + 1 } = phrases.get(at) ?? {};
    // 点 counts after a figure (3点怒气), and elsewhere ends a name (技能点).
    const endsName = token.form === '点' && isFreeHan(pieces.at(-1));
    pieces.push({ meanings: endsName ? [] : meanings, token });
    at = to;
  }
  return pieces;
}

const isNamePart = (piece?: Piece): boolean => piece?.meanings.length === 0 && !isStopWord(piece.token);
const isFreeHan = (piece?: Piece): boolean => piece?.meanings.length === 0 && piece.token.type === 'han';
const isModifier = ({ meanings }: Piece): boolean =>
  meanings.some((meaning) => typeof meaning === 'string' && meaning in MODIFIERS);

/** The pieces from `start` on, forwards or backwards, for as long as they pass. They are in the order of the walk. */
function walk(pieces: readonly Piece[], start: number, step: 1 | -1, passes: (piece: Piece) => boolean): Piece[] {
  const run: Piece[] = [];
  for (let at = start, piece = pieces[at]; piece && passes(piece); at += step, piece = pieces[at]) run.push(piece);
  return run;
}

const says = (pieces: readonly Piece[], meaning: Meaning): boolean =>
  pieces.some(({ meanings }) => meanings.includes(meaning));

export function quantitiesIn(text: string): Quantity[] {
  const pieces = piecesOf(text);
  return pieces.flatMap(({ meanings }, at) =>
    meanings.flatMap((signal) => (typeof signal === 'string' ? [] : (quantityAt(text, pieces, at, signal) ?? []))),
  );
}

function quantityAt(text: string, pieces: readonly Piece[], at: number, signal: Signal): Quantity | undefined {
  const { from, to } = signal.stands === 'before' ? nameAfter(pieces, at) : nameBefore(pieces, at);
  const name = from < to ? text.slice(pieces[from]?.token.start, pieces[to - 1]?.token.end) : '';
  if (!isQuantityName(name) || (signal.stands === 'after' && !isPassive(signal) && hasObject(pieces, at)))
    return undefined;
  const before = walk(pieces, from - 1, -1, isModifier);
  const hasFigure =
    (signal.stands === 'before' && says(before, 'figure')) ||
    (signal.sort === 'level' && isBareFigure(pieces, Math.max(to, at + 1)));
  const strength = /..[值币]$/.test(name) ? 'plain' : hasFigure ? signal.withFigure : signal.alone;
  return { name, signal, strength, sharedBy: (['team', 'match'] as const).find((owner) => says(before, owner)) };
}

const isPassive = ({ sort, use }: Signal): boolean => sort === 'stock' && use === 'writes';

/** In "fog drains warmth" and "it drops 5 rivets", the subject is not what changes. */
function hasObject(pieces: readonly Piece[], verb: number): boolean {
  const between = walk(pieces, verb + 1, 1, isModifier);
  const object = pieces[verb + 1 + between.length];
  return isNamePart(object) && !object?.token.form.endsWith('ly') && !opensClause(between);
}

/** In "rises by 5" the figure is the subject's. In "lowers the gate for 5 seconds" it counts something else. */
function isBareFigure(pieces: readonly Piece[], at: number): boolean {
  const amount = walk(pieces, at, 1, (piece) => AMOUNT.test(piece.token.form) || isModifier(piece));
  return (
    amount.some(({ token }) => /^(?:0|zero|零)$/.test(token.form)) &&
    (opensClause(amount) || !isNamePart(pieces[at + amount.length]))
  );
}

/** An article after a figure starts the next clause: "when it reaches 100 the run ends". */
const opensClause = (run: readonly Piece[]): boolean => /0(?:the|an?)$/.test(formsOf(run));

/** What leads to the figure in "rises by 5" and "falls to zero". */
const AMOUNT = /^(?:by|to|at|[到至为])$/;
/** A Chinese name has two characters, or up to four if it ends like the name of a value. */
const CHINESE_NAME = /^[^的时后和或与在被把将从]{2,3}[值点币度石晶片力量料匙券]/;

const formsOf = (pieces: readonly Piece[]): string => pieces.map(({ token }) => token.form).join('');
const isPlural = ({ token }: Piece): boolean => /[^su]s$/.test(token.form);

interface Span {
  readonly from: number;
  readonly to: number;
}

function nameAfter(pieces: readonly Piece[], at: number): Span {
  const from = at + 1 + walk(pieces, at + 1, 1, (piece) => isModifier(piece) || piece.token.form === ':').length;
  const type = pieces[from]?.token.type;
  const run = walk(pieces, from, 1, (piece) => isNamePart(piece) && piece.token.type === type);
  const [first, second] = run;
  if (type === 'han') {
    const length = CHINESE_NAME.exec(formsOf(walk(pieces, from, 1, isFreeHan)))?.[0].length;
    return { from, to: from + (length ?? (run.length > 3 ? 2 : run.length)) };
  }
  // "A measure of oil" is oil.
  if (first && pieces[from + 1]?.token.form === 'of' && isNamePart(pieces[from + 2]))
    return nameAfter(pieces, from + 1);
  if (!first || !second) return { from, to: from + run.length };
  // The second word is a verb in "10 wood builds a wall", and part of the name in "10 scrap metal".
  const isVerb = /(?:ing|ed|ly)$/.test(second.token.form) || /^(?:an?|the)$/.test(pieces[from + 2]?.token.form ?? '');
  return { from, to: from + (isPlural(first) || isVerb ? 1 : 2) };
}

function nameBefore(pieces: readonly Piece[], at: number): Span {
  const to = at - walk(pieces, at - 1, -1, ({ meanings }) => meanings.includes('adverb')).length;
  const type = pieces[to - 1]?.token.type;
  const run = walk(pieces, to - 1, -1, (piece) => isNamePart(piece) && piece.token.type === type).reverse();
  if (type === 'han') {
    const length = run.length <= 4 ? run.length : /[值点币度]$/.test(formsOf(run)) ? 3 : 2;
    return { from: to - length, to };
  }
  // The first word is a verb in "shows embers held", and part of the name in "soul shards held".
  const [first] = run;
  const isPair = run.length === 2 && first && !isPlural(first) && !/(?:ing|ed|ly)$/.test(first.token.form);
  return { from: to - (isPair ? 2 : Math.min(run.length, 1)), to };
}

/** The lexicon's concepts for what is counted and yet is no value: 3 players, 10 metres, 2 zombies. */
const OTHER_CONCEPTS = new Set(
  `timeUnit measure player person creature body bodyStat team ally match phase clock weapon vehicle ability fight move
  walking damage status effect animation sound colour widget menu screenPlace camera setting fixture goalObject story art
  schedule market paperwork wish press death respawn spawn win hold show`.split(/\s+/),
);

let noQuantities: ReadonlySet<string> | undefined;

export function isQuantityName(name: string): boolean {
  if (!/^(?:(?:[A-Za-z]+ )?[A-Za-z]{3,}|[A-Z]P|[\u3400-\u9fff]{2,4})$/.test(name)) return false;
  if (!piecesOf(name).every(({ meanings }) => meanings.length === 0)) return false;
  noQuantities ??= new Set(splitPhrases(NO_QUANTITY).map(stem));
  const words = keyOfName(name).split(' ');
  const head = words.at(-1) ?? '';
  // "Points" say nothing alone, and anything may be said before them: "ability points", 技能点.
  if (/^(?:point|token)$/.test(head)) return words.length > 1;
  if ([...words, head.slice(-2), name.slice(-2)].some((word) => noQuantities?.has(word))) return false;
  if (/(?<!supp|jel)ly$/.test(name)) return false;
  if (/..[点币]$/.test(name)) return true;
  const model = shippedModel();
  const { tokens, terms } = model.passageOf(name.replace(CHINESE_ENDING, ''));
  const last = terms.find(({ from, to }) => to === tokens.length && (to - from > 1 || tokens[from]?.type === 'word'));
  return !last || !model.conceptsOf(last).some((concept) => OTHER_CONCEPTS.has(concept));
}

const CHINESE_ENDING = /(?<=..)(?:点数|数量|[值数度])$/;

/** One key for "ember" and "Embers", and one for 怒气 and 怒气值. */
export function keyOfName(name: string): string {
  const bare = name.replace(CHINESE_ENDING, (ending) => (ending === '点数' ? '点' : ''));
  return bare.toLowerCase().split(' ').map(stem).join(' ');
}

/** The name in the text of a data card that is plainly named after one: "Keys held", "Oil in the lantern", 持有的废料. */
export function nameOfHolder(text: string): string | undefined {
  const name = text.trim().replace(COUNTING_WORDS, '').trim();
  return /^(?:[a-z]{2,20}(?: [a-z]{3,20})?|[\u3400-\u9fff]{2,4})$/i.test(name) ? name : undefined;
}
