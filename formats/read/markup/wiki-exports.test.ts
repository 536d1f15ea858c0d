import { expect, test } from 'vitest';
import { cardsOf } from '../../../tests/samples/cards-of';

const CARDS = ['Rules ¦ A sailor respawns after 5 s.', 'Rules ¦ Oars break.'];

test.each([
  ['GitHub', 'a.md', '# :anchor: Rules\n> [!NOTE]\n> A sailor respawns after 5 s.[^1]\n\n- [x] Oars break.', []],
  [
    'Obsidian',
    'a.md',
    '# Rules\n> [!tip]-\n> A [[Crew|sailor]] respawns after ==5 s==. ^a1b2c3\n\n[[Oars]] break. %%ask QA%%\n\n![[raft.png]]',
    ['comment', 'image'],
  ],
  [
    'Notion',
    'a.md',
    '# Rules\n<aside>\n<img src="i.svg" alt="i" width="40px" /> A sailor respawns after **5 s**.\n</aside>\nOars break.',
    ['image'],
  ],
  [
    'Yuque',
    'a.md',
    '<a name="x1"></a>\n# Rules\n:::info\n<font style="color:red">A sailor respawns after 5 s.</font>\n:::\nOars break.\n\n此处为语雀卡片，点击链接查看',
    ['image'],
  ],
  [
    'Feishu',
    'a.md',
    '# Rules\n<callout emoji="bulb" background-color="light-blue">\nA sailor respawns after <text color="red">5 s</text>\\.\n</callout>\n<grid cols="2">\n<column width="50">\nOars break.\n</column>\n</grid>\n<image token="abc" width="9"/>\n\n暂时无法在飞书文档外展示此内容',
    ['image'],
  ],
  ['MkDocs', 'a.md', '# Rules {#rules}\n!!! warning\n    A sailor respawns after 5 s.\n\nOars break.', []],
  ['GitBook', 'a.md', '# Rules\n{% hint style="info" %}\nA sailor respawns after 5 s.\n{% endhint %}\nOars break.', []],
  [
    'MediaWiki',
    'a.txt',
    "{{Stub|date=May}}\n__TOC__\n== Rules ==\n* A [[Crew|sailor]] respawns after '''5 s'''.<ref>Playtest 3</ref>\n# Oars break.\n[[File:Raft.png|thumb|A raft]]\n[[Category:Design]]",
    ['comment', 'image', 'reference'],
  ],
  [
    'Confluence',
    'a.txt',
    '{toc}\nh1. Rules\n{info:title=Note}\nA [sailor|Crew] respawns after -ten- *5 s*.\n{info}\n# {color:red}Oars{color} break.\n{code:cpp}\nint oars;\n{code}',
    ['code', 'struck'],
  ],
  [
    'Confluence',
    'a.html',
    '<h1>Rules</h1><div class="confluence-information-macro"><span class="aui-icon">Icon</span><p>A sailor respawns after 5 s. <span class="status-macro aui-lozenge">DONE</span></p></div><div class="expand-control">Click here to expand...</div><p>Oars break.</p><div class="pageSection group"><div><h2 id="attachments">Attachments:</h2></div><a href="a.png">raft.png</a> (image/png)</div>',
    ['column', 'no-words', 'reference'],
  ],
  [
    'Confluence’s storage',
    'a.html',
    '<h1>Rules</h1><ac:structured-macro ac:name="info"><ac:parameter ac:name="icon">false</ac:parameter><ac:rich-text-body><p>A sailor respawns after 5 s.</p></ac:rich-text-body></ac:structured-macro><ac:task><ac:task-id>4</ac:task-id><ac:task-status>complete</ac:task-status><ac:task-body>Oars break.</ac:task-body></ac:task>',
    [],
  ],
  [
    'Notion',
    'a.html',
    '<style>.to-do-children-checked{text-decoration:line-through}</style><h1>Rules</h1><figure class="callout"><div><span class="icon">💡</span></div><div>A sailor respawns after 5 s.</div></figure><ul><li><span class="to-do-children-checked">Oars break.</span></li></ul>',
    [],
  ],
  [
    'MediaWiki',
    'a.html',
    '<div id="siteSub">From Raft Wiki</div><h2>Rules<span class="mw-editsection">[edit]</span></h2><p>A sailor respawns after 5 s.<sup class="reference"><a href="#cite_note-1">[1]</a></sup></p><p>Oars break.</p><p hidden>Rafts fly.</p><div id="catlinks">Category: Design</div>',
    ['contents', 'hidden', 'page-header'],
  ],
  [
    'Google Docs',
    'a.html',
    '<style>.c1,.c2{text-decoration:line-through}</style><h1>Rules<span class="c2"> (old)</span></h1><p>A sailor respawns after 5 s.<sup><a href="#ftnt1">[1]</a></sup></p><div><p><a href="#ftnt_ref1">[1]</a> Oars break.</p></div>',
    ['struck'],
  ],
])('the markup of %s in %s is not the author’s text', async (_, name, text, reasons) => {
  expect(await cardsOf(name, text)).toMatchObject({ cards: CARDS, reasons });
});

test.each([
  '{| class="wikitable"\n|-\n! Key !! Action\n|-\n| E || style="color:red" | Open the door\n|}',
  'h2. Keys\n||Key||Action||\n|E|Open the door|',
])('a wiki’s table is a table: %j', async (text) => {
  expect((await cardsOf('a.txt', text)).texts).toEqual(['E: Open the door']);
});

test.each([
  'The round ends if lives==0 or time==0.',
  'The grid starts as [[1, 2], [3, 4]].',
  'The label shows 50%% or 100%% as typed.',
  'Damage grows as level ^2',
  'Damage is Attack*2*Crit for each hit.',
  'The small map is 3*3 and the large one is 5*5.',
  '暴击时攻击力*1.5，防御*2。',
  'The chat shows <aside> as text.',
  'A name in `[[brackets]]` is a link.',
])('"%s" only looks like markup', async (text) => {
  expect((await cardsOf('a.md', text)).texts).toEqual([text.replaceAll('`', '')]);
});

test('emphasis is removed beside a product, and a README may hold the design', async () => {
  const text = '# README\n\nThe *whole* board has 3*3 cells in *three* rows.';
  expect((await cardsOf('a.md', text)).texts).toEqual(['The whole board has 3*3 cells in three rows.']);
});

test('a value stays a detail wherever its column is, and is named beside other figures', async () => {
  const reversed = 'Value,Requirement,ID\n600,The match has a time limit,R-1\n6.5,Sprint speed,R-2';
  expect((await cardsOf('a.csv', reversed)).texts).toEqual(['The match has a time limit (600)', 'Sprint speed (6.5)']);
  expect((await cardsOf('a.csv', 'Item,Price,Value\nSword,10,3')).texts).toEqual(['Sword › Price: 10; Value: 3']);
});

test('a non-breaking space beside a bullet changes no item’s depth', async () => {
  const text = '- While downed:\n\u00a0\u00a0-\u00a0The sailor crawls\n-\u00a0Kill count\0';
  expect((await cardsOf('a.md', text)).texts).toEqual(['While downed: The sailor crawls', 'Kill count']);
});

test('a formula keeps its fraction bar, and a struck-out name takes its row with it', async () => {
  const html =
    '<p>A hit takes <math><mfrac><mi>A</mi><mrow><mn>1</mn><mo>+</mo><mi>B</mi></mrow></mfrac></math> health.</p>' +
    '<table><tr><th rowspan=2>Gun<th colspan=2>Damage<tr><th>Body<th>Head<tr><td>Rifle<td>1<td>2<tr><td><s>Bow</s><td>3<td>4</table>';
  expect((await cardsOf('a.html', html)).texts).toEqual([
    'A hit takes A/(1+B) health.',
    'Rifle › Damage Body: 1; Damage Head: 2',
  ]);
});
