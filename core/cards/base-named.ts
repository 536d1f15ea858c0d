import { BASES, type Base } from '../../schemas/base';

const LONGEST_FIRST = BASES.toSorted((a, b) => b.length - a.length);
const ALSO_CALLED: ReadonlyMap<string, Base> = new Map([
  ['widget', 'UserWidget'],
  ['umg', 'UserWidget'],
  ['ui', 'HUD'],
  ['controller', 'PlayerController'],
  ['component', 'ActorComponent'],
  ['游戏模式', 'GameMode'],
  ['游戏状态', 'GameState'],
  ['玩家状态', 'PlayerState'],
  ['玩家控制器', 'PlayerController'],
  ['游戏实例', 'GameInstance'],
  ['角色', 'Character'],
]);

/** The engine class that a table cell names, such as "Game Mode", `AGameMode` or `BP_ArenaGameMode`. */
export function baseNamed(name: string): Base | undefined {
  const key = name.toLowerCase().replace(/[\s_-]/g, '');
  return ALSO_CALLED.get(key) ?? LONGEST_FIRST.find((base) => key.endsWith(base.toLowerCase()));
}
