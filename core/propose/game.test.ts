import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { imported } from '../../tests/samples/imported';
import { applyEdits } from '../edits/apply-edits';
import { matchFlowOf } from '../unreal/match-states';
import { gameEdits, proposeGame } from './game';

const gameOf = async (markdown, name) =>
  proposeGame(await imported(`${markdown}\n\nThe player can jump.`, undefined, name));

it.each([
  ['# Game Design Document for Salt & Ash', 'Salt & Ash'],
  ['# Overview\nTide Runner is a fast platformer.', 'Tide Runner'],
  ['# Future Market\n## Rules\nNone yet.\n## Art', 'Future Market'],
  ['# GDD\n- Working title: Moth Light', 'Moth Light'],
  ['# 《雾港》游戏策划案', '雾港'],
  ['# 策划案\n游戏名称：星潮', '星潮'],
  ['Design Document\n\nMembers:\n\n- Four students', 'Deep Well'],
])('finds the name in %j', async (markdown, name) => {
  expect((await gameOf(markdown, 'DeepWell_GDD_v2.md')).name?.value).toBe(name);
});

it.each([
  ['A single-player story.', 'standalone', 1],
  ['Zombies chase the player.', 'standalone', 1],
  ['A single-player story.\n\n# Future work\nOnline co-op for 4 players.', 'standalone', 1],
  ['There is no multiplayer.', 'standalone', 1],
  ['With time to spare:\n\n- More levels\n- Multiplayer', 'standalone', 1],
  ['A single-player story. Multiplayer is out of scope.', 'standalone', 1],
  ['Players: 1\n\nScores go to a server. The server keeps ten.', 'standalone', 1],
  ['The player fights 1v1 against a boss.', 'standalone', 1],
  ['Matches are 1v1.', 'listen', 2],
  ['Online co-op for 3 players with no friendly fire.', 'listen', 3],
  ['Online play for 8 players. There is no single-player mode. Single player is not planned.', 'dedicated', 8],
  ['A split-screen race for 2 players.', 'standalone', 2],
  ['An online co-op game for four players.', 'listen', 4],
  ['A 5v5 online shooter.', 'dedicated', 10],
  ['Online co-op for 2 players on a dedicated server.', 'dedicated', 2],
  ['本作是单机游戏。', 'standalone', 1],
  ['四人小队，匹配成功后进入地图。同屏最多二十个敌人。', 'listen', 4],
  ['两人同屏，共用键盘。', 'standalone', 2],
  ['支持四人联机。', 'listen', 4],
])('reads the network from %j', async (markdown, net, players) => {
  const game = await gameOf(markdown);
  expect([game.net?.value, game.players?.value]).toEqual([net, players]);
});

it('adds the maps and the phases of an online game, once', async () => {
  const project = await imported(`# Siege GDD
An online multiplayer game.
## Main menu
The main menu has a Play button.
## Lobby
Players pick a team.
## Build phase
Players place walls.
## Assault phase
Raiders attack.
## Schedule
### Testing phase
Two weeks.`);
  const accepted = applyEdits(project, gameEdits(project, proposeGame(project)));
  expect(accepted.classes[0]?.name).toBe('ASiegeGameMode');
  expect(accepted.maps?.map(({ name }) => name)).toEqual(expect.arrayContaining(['Menu', 'Lobby']));
  const states = accepted.classes.flatMap(({ matchFlow }) => matchFlow?.states ?? matchFlowOf(accepted).states);
  expect(states).toEqual(expect.arrayContaining(['Build', 'Assault']));
  expect(states).not.toContain('Testing');
  expect(gameEdits(accepted, proposeGame(accepted))).toEqual([]);
});

it.each(['arena.md', 'arena.zh.md'])('reads %s as an online game for two teams of four', async (name) => {
  const game = await gameOf(readFileSync(`examples/${name}`, 'utf8'));
  expect([game.net?.value, game.players?.value]).toEqual(['dedicated', 8]);
});

it('does not double a count that is split into teams', async () => {
  expect((await gameOf('An online game where 10 players form two teams.')).players?.value).toBe(10);
});
