import { describe, expect, test } from 'vitest';
import { cardsOf, fixture } from '../../tests/samples/cards-of';

describe('Markdown', () => {
  test('prose and nested lists give cards that can be read alone, and credits give none', async () => {
    const { cards, reasons } = await cardsOf('prose-and-lists.md');
    expect(cards).toEqual([
      'Screens › Pause ¦ Sidebar: Restart button',
      'Screens › Pause ¦ Pause: Oil bar',
      'Screens ¦ Results: Stars',
      'Tools ¦ A rope lasts 2.5 s under load, e.g. with a crate on it. It then snaps.',
      'Tools ¦ Ladders are kept in a List<Ladder> or a Map<Tool>.',
      'Tools ¦ The keeper climbs any ladder that stands on firm ground.',
      'Tools ¦ Push › Keeper: The keeper pushes crates.',
      'Tools ¦ Push › Cat: Same as keeper (The keeper pushes crates.)',
    ]);
    expect(reasons).toEqual(['comment', 'contents', 'cover', 'credits', 'image', 'struck']);
  });

  test('terse bullets borrow the bold line above them, and a story leaves its estimate behind', async () => {
    expect((await cardsOf('terse-bullets.md')).cards).toEqual([
      'Warm-up ¦ Duration: 30 s at most',
      'Warm-up ¦ Countdown visible',
      'Warm-up ¦ Server: Wait for eight players',
      'Warm-up ¦ Client: Show the ready button',
      'Scoring ¦ Announcer calls out streaks: "Triple!"',
      'Scoring ¦ Scores reset between rounds',
      'Scoring ¦ As a scout, I want to mark enemies so that my team sees them.',
      'Scoring ¦ A mark fades after 8 s.',
    ]);
  });

  test('a row of an option table or a key table is one card', async () => {
    expect((await cardsOf('option-tables.md')).texts).toEqual([
      'Music volume: Loudness of the score. (Type: Slider; Default: 70)',
      'Space: Jump',
      'Shift – sprint',
    ]);
  });

  test('a table of requirements keeps its ids, though pipes are missing', async () => {
    expect((await cardsOf('requirement-rows.md')).drafts.map(({ id, text }) => [id, text])).toEqual([
      ['FR_SAIL', 'The player shall steer a raft'],
      ['FR_LOOT', 'The game shall track salvage'],
      ['FR_LOOT', 'The game shall award salvage for wrecks'],
    ]);
  });

  test('a Chinese specification loses its front matter, change log and JSON', async () => {
    const { cards, reasons } = await cardsOf('studio-spec.md');
    expect(cards).toEqual([
      '玩法规则 ¦ 无人护送时：矿车在10秒后倒退',
      '玩法规则 ¦ 无人护送时：倒退速度为1.5米每秒。',
      '玩法规则 ¦ 无人护送时 › 场景1：进攻方靠近后矿车停止倒退。此时进度条变为蓝色。',
      '玩法规则 ¦ 胜利条件：矿车到达终点',
      '配置 ¦ cartSpeed：矿车速度；每多一人提高一成（类型：float）',
    ]);
    expect(reasons).toEqual(['code', 'cover', 'history', 'no-words']);
  });

  test.each([
    ['a heading with no space', '##Scoring\n- Kill count', ['Scoring ¦ Kill count']],
    ['a list that is only indented', '# A\n\n    - Kill count\n    - Team score', ['A ¦ Kill count', 'A ¦ Team score']],
    ['indented code', '# A\n\nKill count\n\n    int kills = 0;', ['A ¦ Kill count']],
    [
      'a table with no rule',
      '| Key | Action |\n| E | Open the door |\nDoors creak.',
      ['E: Open the door', 'Doors creak.'],
    ],
    ['a row longer than its header', '| Key | Action |\n|-|-|\n| E | Open | or close |', ['E: Open; or close']],
    [
      'a tag that is no HTML, first on its line',
      '<Player> drops the flag on death',
      ['<Player> drops the flag on death'],
    ],
    [
      'a tag that is HTML, but in prose',
      'Names like <script> or <b are shown as text\n\nKill count',
      ['Names like <script> or <b are shown as text', 'Kill count'],
    ],
    ['a bullet before a table', '- Kill count\n\n| Key | Action |\n|-|-|\n| E | Open |', ['Kill count', 'E: Open']],
    [
      'a bold line with nothing under it',
      'Oars break.\n\n**Kill count**\n\n# Sails\nSails tear.',
      ['Oars break.', 'Kill count', 'Sails ¦ Sails tear.'],
    ],
    [
      'a requirement a line',
      'Kill count\nTeam score\nplayers respawn',
      ['Kill count', 'Team score', 'players respawn'],
    ],
    [
      'one title under two parents',
      '# A\n## Rules\nOne life\n# B\n## Rules\nTwo lives',
      ['A › Rules ¦ One life', 'B › Rules ¦ Two lives'],
    ],
    ['credits that are money', '# Credits\n- Each kill pays 50 credits', ['Credits ¦ Each kill pays 50 credits']],
    [
      'a squad under "Team members"',
      '# Team members\n- Team members can revive each other',
      ['Team members ¦ Team members can revive each other'],
    ],
    [
      'a game’s own authors and dates',
      '# Books\n- Status: poisoned players lose health\n- Owner: the team that holds it',
      ['Books ¦ Status: poisoned players lose health', 'Books ¦ Owner: the team that holds it'],
    ],
    [
      'a change log by version',
      '# Changelog\n## v1.1\n- Players can now sprint\n## Rules\n- One life',
      ['Rules ¦ One life'],
    ],
    [
      'a scenario in steps',
      'Given a full lobby\nWhen the timer ends\nThen the match starts',
      ['Given a full lobby When the timer ends Then the match starts'],
    ],
  ])('reads %s', async (_, text, cards) => {
    expect((await cardsOf('design.md', text)).cards).toEqual(cards);
  });

  test('a list keeps the ids that its lines start with', async () => {
    const { drafts } = await cardsOf('design.md', '- REQ-4: Kill count\n- AK-47: 30 rounds');
    expect(drafts.map(({ id, text }) => [id, text])).toEqual([
      ['REQ-4', 'Kill count'],
      [undefined, 'AK-47: 30 rounds'],
    ]);
  });
});

describe('text', () => {
  const CARDS = [
    'Scoring ¦ Each wreck that a crew salvages is worth ten points, and the first crew to reach two hundred points wins the round.',
    'Scoring ¦ A sunk raft gives Salvage Tokens to its attacker.',
    'Movement ¦ Kill count',
    'Movement ¦ Scoreboard on Tab',
    'Movement ¦ 1.5 seconds after a capsize the raft rights itself',
    'Movement ¦ While swimming: Stamina drains',
    'Movement ¦ While swimming: The player cannot attack',
    'Movement ¦ W: Paddle forward',
    'Movement ¦ S: Paddle back',
  ];
  const text = new TextDecoder().decode(fixture('wrapped-notes.txt'));

  test.each([
    ['UTF-8', text],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', text.replaceAll('\n', '\r')],
    ['UTF-16', new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'))],
  ])('finds headings, wrapped prose, lists and tables in %s', async (_, contents) => {
    expect((await cardsOf('notes.txt', contents)).cards).toEqual(CARDS);
  });

  test('Chinese lines that end with nothing are a card each', async () => {
    const { cards } = await cardsOf(
      '规则.txt',
      '一、计分\n1、击杀得一分\n2、先到五十分的队伍获胜\n二、界面\n显示双方比分\n血条',
    );
    expect(cards).toEqual(['计分 ¦ 击杀得一分', '计分 ¦ 先到五十分的队伍获胜', '界面 ¦ 显示双方比分', '界面 ¦ 血条']);
  });

  test('a label on a line of its own goes with the line after it, and is not a card', async () => {
    const lines = ['# Raft', '## Crew', 'Respawn time:', '5 s', 'Loot:', 'None', 'Each sailor has one oar.'];
    expect((await cardsOf('a.md', lines.join('\n\n'))).cards).toEqual([
      'Crew ¦ Respawn time: 5 s',
      'Crew ¦ Each sailor has one oar.',
    ]);
    expect((await cardsOf('a.txt', 'Concept:\n\nPlayers steer a raft. Storms halve its speed.')).cards).toEqual([
      'Concept ¦ Players steer a raft.',
      'Concept ¦ Storms halve its speed.',
    ]);
  });

  test('a cell that ends in a colon gets no second one', async () => {
    const table = '| 项目 | 数值 |\n|---|---|\n| 重生时间： | 5 秒 |\n| 护盾上限： | 50 |';
    expect((await cardsOf('a.md', table)).cards.join()).toMatch(/重生时间：5 秒.*护盾上限：50/);
  });

  test('a short requirement between sentences is not a heading', async () => {
    const lines = ['Kill count', 'Players respawn after five seconds.', 'Team score', 'The first team to fifty wins.'];
    expect((await cardsOf('list.txt', lines.join('\n'))).cards).toEqual(lines);
  });
});

describe('HTML', () => {
  test('a wiki page gives its content without its menus, and body text styled as a heading is a card', async () => {
    const { cards, drafts } = await cardsOf('wiki-page.html');
    expect(cards).toEqual([
      'Storms ¦ A storm halves sail speed & hides the map.',
      'Storms ¦ Lightning strikes the tallest mast every 20 seconds.',
      'Crew ¦ Crew morale',
      'Crew ¦ Morale meter',
    ]);
    expect(drafts[2]).toMatchObject({ className: 'Player State', owner: 'Systems team' });
  });

  test('lists copied from Word and from Google Docs keep their depth', async () => {
    const item = (level: number, text: string) =>
      `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">·</span>${text}</p>`;
    const word = `<html>${item(1, 'While downed:')}${item(2, 'The player crawls')}${item(1, 'Kill count')}`;
    const docs =
      '<b style="font-weight:normal"><ul><li><p>While downed:</p></li><ul><li><p>The player crawls</p></li></ul><li><p>Kill count</p></li></ul></b>';
    for (const html of [word, docs]) {
      expect((await cardsOf('pasted.html', html)).cards).toEqual(['While downed: The player crawls', 'Kill count']);
    }
  });

  test('a wiki’s "Export to Word" is read as the web archive that it is', async () => {
    const archive =
      'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="cut"\n\n--cut\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>Kill =\ncount =E5=87=BB=E6=9D=80</p>\n--cut--';
    const { cards, notices } = await cardsOf('page.doc', archive);
    expect(cards).toEqual(['Kill count 击杀']);
    expect(notices).toMatchObject([{ id: 'import.read-as' }]);
  });
});

describe('CSV', () => {
  const csv = new TextDecoder().decode(fixture('requirements.csv'));
  const separated = (by: string) => csv.replace(/,(?! )/g, by);

  test.each([
    ['commas', csv],
    ['semicolons', separated(';')],
    ['tabs', separated('\t')],
    ['spaces after the commas', separated(', ')],
    ['a line that names the separator', `sep=|\r\n${separated('|')}`],
    ['title rows', `Raft requirements\nExported,2025-03-01\n\n${csv}`],
    ['empty rows and an empty column', csv.replaceAll('\n', '\n,,,,\n\n').replace(/^(?=.)/gm, ',')],
    ['its header repeated', csv.replace('RAFT-3', `${csv.split('\n')[0]}\nRAFT-3`)],
  ])('gives the same cards with %s', async (_, text) => {
    const { drafts } = await cardsOf('list.csv', text);
    expect(drafts.map(({ id, text, className, owner, section }) => [id, text, className, owner, section])).toEqual([
      ['RAFT-1', 'Hull health', 'Pawn', 'Vehicles team', undefined],
      ['RAFT-2', 'Crew score, shown to everyone', 'GameState', 'Systems team', undefined],
      ['RAFT-3', '船员可以修补船体', undefined, undefined, undefined],
    ]);
  });

  test.each([
    [
      'one column with commas in it',
      'Requirement\nOn death, drop the flag\nKill count',
      ['On death, drop the flag', 'Kill count'],
    ],
    ['no header', 'W,Move forward\nS,Move back', ['W: Move forward', 'S: Move back']],
    ['a "Class" column of heroes', 'Class,Health\nWarrior,120', ['Warrior › Health: 120']],
    ['Chinese headers', '序号,模块,需求描述,负责人\n1,战斗,击杀数,系统组', ['战斗 ¦ 击杀数']],
    [
      'a row with nothing but its requirement',
      'Requirement,Owner\nKill count,\nHealth,Combat',
      ['Kill count', 'Health'],
    ],
    [
      'a version beside each requirement',
      'Version,Feature\n1.0,Players can sprint',
      ['Version 1.0: Players can sprint'],
    ],
  ])('reads %s', async (_, text, cards) => {
    expect((await cardsOf('list.csv', text)).cards).toEqual(cards);
  });
});
