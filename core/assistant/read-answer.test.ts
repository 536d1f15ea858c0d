import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { projectWith } from '../../tests/samples/project-with';
import { briefOf } from './brief';
import { readAnswer } from './read-answer';

const CARDS = [
  { id: 'R-1', placedIn: 'record' },
  { id: 'R-2', skip: true },
];
const [ONE, TWO] = CARDS.map((each) => JSON.stringify(each));
const BARE = JSON.stringify({ requirements: CARDS });
const fenced = (json: string) => `\`\`\`json\n${json}\n\`\`\``;
const leftOutOf = (answer: string) => readAnswer(answer).leftOut.map((each) => translators.en(each));
const brief = (language: 'en' | 'zh') => briefOf(projectWith([{}]), { of: 'all' }, translators[language]).text;

test.each([
  ['bare', BARE, false],
  ['prose around a fence', `Sure! Here's {my} plan [1]:\n\n${fenced(BARE)}\n\nIt's "done".`, false],
  ['prose and no fence', `Here it is: ${BARE} Anything else?`, false],
  ['a fence on one line', `Here: \`\`\`json ${BARE}\`\`\` Done.`, false],
  ['several fences', `${fenced(`{"requirements":[${ONE}]}`)}\nand\n${fenced(`{"cards":[${TWO}]}`)}`, false],
  ['a wrapper', `{"proposal":${BARE}}`, false],
  ['a wrapper of several parts', `{"part1":{"cards":[${ONE}]},"part2":{"cards":[${TWO}]}}`, false],
  ['a list that is given twice', `{"requirements":[${ONE}], "links":[],\n"requirements":[${TWO}]}`, false],
  ['a byte-order mark', `\ufeff${BARE}`, false],
  ['a block quote', fenced(JSON.stringify({ requirements: CARDS }, null, 2)).replace(/^/gm, '> '), false],
  ['a bare list', JSON.stringify(CARDS), false],
  ['entries after "continue"', fenced(`${ONE},\n${TWO}\n]}`), false],
  ['cards keyed by id', '{"requirements":{"R-1":"record","R-2":{"skip":"true"}}}', false],
  [
    'other spellings and nulls',
    '{"Cards":[{"ID":"R-1","placed_in":"record","symbol":null},{"id":"R-2","setAside":true,"class":""}]}',
    false,
  ],
  ['drafts in its thinking', `<think>{"requirements":[{"id":"R-9","skip":true}]}</think>${BARE}`, false],
  ['the whole chat', `${brief('en')}\nAssistant:\n${fenced(BARE)}`, false],
  ['trailing commas and comments', `{ // it's mine\n"requirements":[${ONE}, /* } */ ${TWO},],}`, true],
  ['a comment before the first key', `{ /* Part 1 */ "game":{"players":2},"requirements":[${ONE},${TWO}]}`, true],
  ['comments after #', `{ # mine\n"requirements":[{"id":"R-1", # it's UI\n"placedIn":"record" # so\n},${TWO}]}`, true],
  ['single quotes and bare keys', "{requirements:[{id:'R-1',placedIn:'record'},{id:'R-2',skip:True}]}", true],
  ['a missing comma', `{"requirements":[${ONE}\n${TWO}]}`, true],
  ['a missing brace', `{"requirements":[${ONE.slice(0, -1)},${TWO}]}`, true],
  ['a brace too many', `{"requirements":[${ONE}},${TWO}]}`, true],
  ['a missing bracket', `{"requirements":[${ONE},${TWO}}`, true],
  [
    'Chinese punctuation',
    '好的：｛“requirements”：【｛“id”：“R-1”，“placedIn”：“record”｝，｛“id”：“R-2”，“skip”：true｝】｝。',
    true,
  ],
])('it reads %s', (_kind, answer, isMended) => {
  expect(readAnswer(answer)).toMatchObject({ proposal: { requirements: CARDS, classes: [] }, leftOut: [], isMended });
});

test.each([
  ['"玩家的"生命值"，复活后保留"', '玩家的"生命值"，复活后保留'],
  ['“文档说“击杀数”，所以：保留”', '文档说“击杀数”，所以：保留'],
  ['"See “HUD”: it reads {this}, // and ```that```"', 'See “HUD”: it reads {this}, // and ```that```'],
])('the punctuation inside %s stays', (written, why) => {
  const answer = fenced(`{"requirements":[{"id":"R-1","why":${written},"skip":true},]}`);
  expect(readAnswer(answer).proposal.requirements).toEqual([{ id: 'R-1', why, skip: true }]);
});

test('wherever an answer is cut off, only whole entries are taken and the cut is named', () => {
  const cards = [
    { id: 'R-1', placedIn: 'AHeroBase', needs: { kind: 'data' } },
    ...CARDS.slice(1),
    { id: 'R-30', title: 'a}' },
  ];
  const whole = JSON.stringify({ requirements: cards });
  for (let end = whole.indexOf('}}') + 2; end < whole.length; end++) {
    const cut = whole.slice(0, end);
    const { proposal, leftOut } = readAnswer(`\`\`\`json\n${cut}`);
    expect(proposal.requirements).toEqual(cards.filter((each) => cut.includes(JSON.stringify(each))));
    expect(leftOut.map(({ id }) => id)).toEqual(['left-out.cut-off']);
  }
});

test('an answer that breaks off inside its fence goes on in the next', () => {
  const answer = `\`\`\`json\n{"requirements":[${ONE},{"id":"R-2","sk\n\ncontinue\n\n${fenced(`{"requirements":[${TWO}]}`)}`;
  expect(readAnswer(answer)).toMatchObject({
    proposal: { requirements: CARDS },
    leftOut: [{ id: 'left-out.cut-off' }],
  });
});

test('an empty cell does not cost a table its rows', () => {
  const table = { name: 'FStats', rows: [{ name: 'Bow', values: { Damage: 5, Ammo: null, Note: '' } }] };
  const [{ rows }] = readAnswer(JSON.stringify({ classes: [table] })).proposal.classes;
  expect(rows).toEqual([{ name: 'Bow', values: { Damage: '5' } }]);
});

test('each thing that is left out is named', () => {
  const proposal = {
    nextId: 1,
    requirements: [
      { id: 'R-1', status: 'agreed', title: 'x'.repeat(2001), needs: { kind: 'Data', lasts: 'ages' }, placedIn: 'hud' },
      'R-2',
      { id: 'R-1', skip: true },
    ],
  };
  const answer = `As in {"id":"R-7","skip":true}:\n${fenced(JSON.stringify(proposal))}\n${fenced('{"note":1}')}`;
  expect(readAnswer(answer).proposal.requirements).toEqual([{ id: 'R-1', needs: { kind: 'data' }, skip: true }]);
  expect(leftOutOf(answer)).toEqual([
    'This stands outside the code fence: {"id":"R-7","skip":true}',
    'This is not a proposal: {"note":1}',
    'A proposal cannot set "nextId".',
    'R-1: a proposal cannot set "status" here.',
    'R-1: "title" has more than 2,000 characters.',
    'R-1: "lasts" cannot be "ages". It is one of body, match, travel, forever.',
    'requirements: "R-2" is not an object.',
    'R-1: "placedIn" was first given as "hud", and a later entry replaces it.',
  ]);
});

test.each([
  [' \n', 'is empty'],
  ['I cannot help with that.', 'holds no JSON'],
  ['{"weather":"fine"}', 'is not a proposal'],
  ['[1, 2]', 'is not a proposal'],
  ['{"requirements":[{"id":"R-1","placedIn":"AHe', 'breaks off before its first whole entry'],
  [brief('en'), 'this is the brief'],
  [brief('zh'), 'this is the brief'],
  ['{"a":1} '.repeat(10_001), 'more than 10,000 separate pieces'],
  [`${'{//'.repeat(60)}\n//`.repeat(10_000), 'holds no JSON'],
  ['x'.repeat(2_000_001), 'more than 2,000,000 characters'],
  [`{"classes":${'['.repeat(100)}`, 'nested more than 64 deep'],
  [JSON.stringify({ classes: Array(301).fill({}) }), '301 entries in "classes", and the limit is 300'],
])('nonsense is refused with its reason (%#)', (answer, reason) => {
  expect(() => readAnswer(answer)).toThrow(reason);
});

test('no text is more than a refusal', () => {
  const pieces = fc.constantFrom(
    ...'{}[],:"“”\\\n｛，',
    '"requirements"',
    '"id"',
    '"needs"',
    '"__proto__"',
    ONE,
    '```',
    '//',
    '1',
  );
  const property = fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
    try {
      readAnswer(`{"requirements":${parts.join('')}`);
    } catch (error) {
      expect(error).toBeInstanceOf(UserError);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
