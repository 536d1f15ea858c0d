import type { ThingKind } from './thing-kinds';

/**
 * The nouns of games, each with its Chinese terms. A `root` is a word for the class that all of its kind derive from. A
 * `category` is a narrower class that can head a list of children, and a `list` only heads a list. A `thing` counts
 * wherever it stands. A `title` has other meanings, and needs more evidence. An `ending` is so common that in running
 * text it names nothing.
 */
export const NOUN_USES = ['root', 'category', 'list', 'thing', 'title', 'ending'] as const;
export type NounUse = (typeof NOUN_USES)[number];

export const NOUNS: { readonly [Kind in ThingKind]?: { readonly [Use in NounUse]?: string } } = {
  enemy: {
    root: 'enemy:敌人,敌方单位,敌对单位,敌军,敌兵,敌机 monster:怪物,小怪,野怪,魔物,妖怪,怪兽,怪 mob creature:生物',
    category: 'boss:首领,头目,魔王 minion:小兵 creep mini_boss miniboss',
    list: 'bestiary foe opposition hostile antagonist villain baddie bad_guy goon adversary threat:反派',
    thing: `zombie:僵尸,丧尸 skeleton:骷髅 goblin:哥布林 orc:兽人 slime:史莱姆 ghost:幽灵,鬼魂 demon:恶魔 dragon:巨龙 spider:蜘蛛 troll:巨魔
      ogre golem:魔像,傀儡 vampire:吸血鬼 werewolf:狼人 ghoul:食尸鬼 wraith mummy:木乃伊 imp alien:外星人 mutant:变异体 bandit:强盗,土匪,山贼
      raider pirate:海盗 cultist grunt brute drone:无人机 guard:守卫,警卫,卫兵 sentry:哨兵 wolf:狼 shark:鲨鱼 boar:野猪 rat:老鼠 snake:蛇
      bot:机器人,人机 ufo:飞碟 police:警察 thug necromancer:死灵法师 infected:感染者 undead:亡灵 elite:精英怪 predator`,
    title: `bat:蝙蝠 bear:熊 beast:兽 robot crawler stalker sniper:狙击手 bomber turret_enemy swarm bug:虫 wasp bee:蜜蜂 worm crab:螃蟹
      witch:女巫 giant:巨人 assassin:刺客 hound spirit:魂,鬼 phantom shade cop guardian:守护者 invader mimic elemental`,
  },
  npc: {
    category: 'npc non_player_character animal:动物 companion:伙伴,随从,同伴 pet:宠物',
    list: 'wildlife fauna ally livestock',
    thing: `merchant:商人 shopkeeper vendor trader villager:村民 civilian:平民 customer:顾客,客人 hostage:人质 blacksmith:铁匠
      pedestrian:行人 citizen:市民,居民 quest_giver deer:鹿 sheep:羊 chicken:鸡 cow:牛 rabbit:兔子 dog:狗`,
    title: 'cat:猫 bird:鸟 fish:鱼 duck:鸭子 pig:猪 fox:狐狸,狐 visitor:游客 passenger:乘客 survivor:幸存者',
  },
  unit: {
    root: 'unit:单位,兵种 troop:部队',
    thing: 'soldier:士兵 worker:工人,农民 infantry:步兵 cavalry:骑兵 archer:弓箭手,弓兵',
    title: 'scout:侦察兵,斥候 swordsman:剑士 spearman:枪兵',
  },
  hero: {
    list: 'hero:英雄 playable_character:可选角色,可玩角色 character_class:职业 player_class champion roster class character fighter player',
    title:
      'warrior:战士 mage:法师 wizard:巫师 rogue:盗贼 knight:骑士 paladin ranger:游侠 priest:牧师 medic:医疗兵 hunter:猎人',
  },
  vehicle: {
    category: 'vehicle:载具,车辆 mount:坐骑',
    thing: `car:汽车,赛车 truck:卡车 tank:坦克 boat:小船,快艇 ship:飞船,船 spaceship helicopter:直升机 airplane:飞机 kart:卡丁车
      motorcycle:摩托车,摩托 submarine:潜艇 mech:机甲 horse:马匹`,
    title: 'bike:自行车 plane train:列车,火车 cart:推车,车 glider:滑翔伞 raft:木筏 bus',
  },
  weapon: {
    root: 'weapon:武器,枪械,兵器 gun:枪 firearm',
    category: 'gadget',
    list: 'arsenal weaponry armament armory loadout',
    thing: `pistol:手枪 revolver:左轮 rifle:步枪 sniper_rifle:狙击枪 shotgun:霰弹枪,散弹枪 smg:冲锋枪 machine_gun:机枪 minigun railgun
      launcher:发射器 rocket_launcher:火箭筒 flamethrower:喷火器,火焰喷射器 blaster bow:弓箭,弓 crossbow:弩 sword:剑 katana dagger:匕首
      knife axe:斧头,斧 spear:长矛,矛 hammer:锤子,锤 mace whip:鞭 wand:法杖,魔杖 slingshot:弹弓 pickaxe:镐 flashlight:手电筒,手电
      grappling_hook:钩索,钩爪,抓钩 fishing_rod:鱼竿 crowbar:撬棍 jetpack:喷气背包 scythe:镰刀 harpoon:鱼叉`,
    title: 'blade:刀 staff club laser:激光 shovel:铲子 torch:火把 lantern:灯笼 hook scanner:扫描仪',
  },
  projectile: {
    category: 'projectile:投射物,发射物,飞行物,抛射物,弹丸 throwable:投掷物',
    thing: `bullet:子弹 missile:导弹,飞弹 rocket:火箭弹 grenade:手雷,手榴弹 bomb:炸弹 fireball:火球 torpedo:鱼雷 cannonball:炮弹 arrow:箭矢
      boomerang:回旋镖 shuriken:飞镖,手里剑 molotov:燃烧瓶 flashbang:闪光弹 smoke_grenade:烟雾弹 snowball:雪球`,
    title: 'bolt dart shell:弹 dynamite:炸药',
  },
  pickup: {
    root: 'pickup:拾取物,掉落物 pick_up item:道具,物品 collectible:收集品,收集物 collectable',
    category: 'power_up:增益道具 powerup consumable:消耗品',
    list: 'loot:战利品 drop:掉落 resource:资源 material:材料 ingredient:食材',
    thing: `coin:金币,硬币 gem:宝石 potion:药水,药剂 medkit:医疗包,急救包 health_pack:血包,血瓶 clue:线索 health_kit first_aid_kit ammo_box:弹药箱 ammo_pack
      keycard:门禁卡,钥匙卡 orb:能量球 crystal:水晶 relic:遗物 artifact:神器 treasure:宝藏 bandage:绷带 airdrop:空投 supply_drop
      shard:碎片 rune:符文 mushroom:蘑菇`,
    title:
      'door_key:钥匙 battery:电池 heart:爱心 star:星星 scroll:卷轴 food:食物 token fruit:水果 egg:蛋 seed:种子 amulet:护符 ring:戒指',
    ending: 'pack kit key',
  },
  building: {
    category: 'building:建筑物,建筑 tower:防御塔,塔 structure facility:设施 turret:炮塔,炮台',
    thing: `barracks:兵营 barricade:路障 generator:发电机 workbench:工作台 furnace:熔炉 campfire:篝火 cannon:大炮,火炮 nexus
      warehouse refinery headquarters:大本营`,
    title: 'wall:城墙,墙 farm:农场,农田 factory:工厂 castle:城堡 outpost:哨站 mill house:房屋 well:水井',
    ending: 'base:基地',
  },
  hazard: {
    category: 'trap:陷阱 hazard obstacle:障碍物,障碍',
    thing:
      'spike:尖刺,地刺 landmine:地雷 lava:岩浆 asteroid:小行星 meteor:陨石 comet:彗星 tripwire saw_blade security_camera:摄像头 boulder:滚石',
    title: 'mine:雷 pit saw storm:风暴 gas:毒气 tornado:龙卷风',
  },
  prop: {
    category: 'interactable:可交互物,交互物 interactive_object interactable_object crop:作物 card:卡牌',
    list: `tool:工具 object:物件,物体 prop game_element:游戏元素 level_element:场景元素,关卡元素 mechanism:机关 device:装置 entity actor furniture:家具
      game_object thing stuff:东西`,
    thing: `door:门 gate:大门,闸门 chest:宝箱 crate:箱子,木箱 barrel:木桶,油桶 lever:拉杆 pressure_plate:压力板 elevator:电梯 ladder:梯子
      portal:传送门 teleporter:传送点,传送阵 checkpoint:检查点,存档点 save_point spawn_point:出生点,复活点,刷新点,重生点 spawner:生成器,刷怪点
      jump_pad:跳板,弹跳板 launch_pad trampoline:蹦床 moving_platform conveyor:传送带 conveyor_belt zipline:滑索 flag:旗帜,旗子
      capture_point:据点,占领点,控制点 control_point capture_zone extraction_point:撤离点 extraction_zone safe_zone:安全区,毒圈
      finish_line:终点线,终点 bush:草丛 dock:码头 dumpster black_hole:黑洞 ball:足球,篮球,球 altar:祭坛 shrine:神龛 totem:图腾 beacon:信标,灯塔 terminal:终端 locker:储物柜 bonfire
      vending_machine:售货机 payload statue:雕像 container:容器 dice:骰子 chess_piece:棋子 ore:矿石 resource_node:资源点 brick:砖块`,
    title: `switch box:箱 tile:地块,格子 bridge:桥 rope:绳索 lift exit:出口 station
      tree:树 plant:植物 rock:石头 mirror:镜子 lamp:灯 vent:通风口 bed:床 board:棋盘 cube spring:弹簧 fan:风扇 nest:巢穴 puzzle:谜题 room:房间`,
    ending: 'zone:区 point pad machine block:方块 platform',
  },
  ability: { list: 'ability:技能,能力 skill spell:法术,魔法 power special_ability' },
  component: {
    thing:
      'inventory:背包,物品栏,库存 stamina:体力,耐力 health:生命值,血量 mana:法力,魔法值 sanity:理智 hunger:饥饿 oxygen:氧气',
    title: `combat:战斗 interaction:交互,互动 equipment:装备 crafting:合成,制作 dialogue:对话 dialog quest:任务 mission stealth:潜行
      status_effect:状态效果 buff:增益 experience:经验 leveling levelling skill_tree:技能树 talent:天赋 perk upgrade:升级,强化 combo:连击
      shield:护盾 energy:能量 attribute:属性 construction:建造 fishing:钓鱼 cooking:烹饪 farming:种植 targeting:锁定 lock_on
      reputation:声望 fuel:燃料 deck:牌组,卡组`,
  },
  manager: {
    thing: 'wave:波次 weather:天气 day_night_cycle:昼夜循环,昼夜',
    title: `spawning:刷怪 day_and_night day_night level_generation:关卡生成 procedural_generation:随机生成 map_generation:地图生成
      dungeon_generation world_generation grid:网格 random_event:随机事件 tutorial:新手引导,教程`,
  },
  service: { title: 'achievement:成就 matchmaking:匹配 friend:好友 guild:公会 mail:邮件' },
  save: { title: 'save:存档 saving save_game save_and_load saving_and_loading save_load save_data save_file' },
  screen: {
    list: 'ui:界面,用户界面,ui界面,游戏界面 user_interface interface gui hud menu:菜单 screen widget:控件 front_end',
    thing: `main_menu:主菜单,主界面,开始界面 pause_menu:暂停菜单,暂停界面 settings_menu:设置界面,设置菜单 options_menu title_screen:标题界面
      game_over_screen:失败界面 victory_screen:胜利界面,通关界面 results_screen:结算界面,结算面板 loading_screen:加载界面 death_screen end_screen
      start_menu start_screen pause_screen win_screen level_select:选关界面,关卡选择 character_select:角色选择 scoreboard:计分板,记分板,积分榜
      leaderboard:排行榜 chatbox:聊天框 minimap:小地图 mini_map health_bar:血条 kill_feed:击杀播报 killfeed hotbar:快捷栏 shop:商店,商城 dialogue_box:对话框`,
    title:
      'crosshair:准星 settings:设置 options game_over:游戏结束 pause:暂停 results:结算 store journal:日志 codex:图鉴 compass chat:聊天',
  },
};

/** A heading with one of these as its last word is about a side of something, or about the document, and names no class. */
export const ASPECTS = `overview summary introduction description concept purpose goal objective vision pillar background story
  backstory lore narrative plot setting theme mood tone style art artwork visual graphic look appearance aesthetic audio sound
  music sfx vfx animation model texture asset reference inspiration audience market genre scope schedule milestone timeline
  budget risk plan roadmap todo note idea question issue feedback test testing example appendix glossary conclusion credit
  team detail general basic common misc miscellaneous other extra type kind list variety variant category design mechanic
  mechanics rule logic behavior behaviour ai pattern movement control input camera physics collision attack damage speed range
  cost price rate cooldown duration time size weight height stat value parameter property number count amount chance effect function
  functionality feature requirement implementation state phase stage level mode loop flow progression balance balancing
  difficulty strategy tactic weakness strength role personality name location placement spawn death reward condition trigger
  usage use action gameplay play game world selling_point target_platform targeted_platform protagonist engine user_interface button constraint particle navigation lighting rendering animator environment map score scoring economy multiplayer network
  networking technical technology performance optimization data configuration config variable event pro con tip status
  priority layout structure architecture version update change option limit limitation capacity ammo accuracy rarity
  hp armor armour defense defence passive active ultimate primary secondary special normal easy medium hard tier
  content element information info history future work criteria case result outcome problem solution reason method process
  walking running jumping sprinting crouching shooting aiming reloading patrol chase idle int float bool string
  概述 简介 介绍 说明 描述 概念 目的 目标 背景 故事 剧情 世界观 设定 主题 风格 美术 画面 外观 音效 音乐 声音 动画 模型 素材 参考 受众 市场 计划 排期
  风险 备注 想法 问题 反馈 测试 示例 附录 总结 分工 细节 通用 基础 基本 其他 其它 类型 种类 列表 分类 设计 机制 规则 逻辑 行为 移动 操作 控制 输入 镜头
  碰撞 攻击 伤害 速度 范围 消耗 价格 冷却 时间 大小 数值 参数 数量 概率 效果 功能 需求 实现 状态 阶段 关卡 模式 循环 流程 成长 平衡 难度 策略 弱点 特点
  定位 名称 位置 生成 刷新 死亡 奖励 条件 触发 用途 玩法 游戏 玩家 角色 主角 世界 环境 场景 地图 分数 计分 经济 网络 技术 性能 数据 配置 事件 结构 版本
  限制 等级 品质 内容 信息 结果 方式 方法 表现 特效 获取 来源 作用 特性 分析 模块 部分 相关 一览 详情 细则 展示 显示 入口 判定 公式 平台 频率 资源 能力 粒子 导航 光照 渲染 按钮 定义 注意 开关 状态机
  行走 跳跃 射击 瞄准 换弹 巡逻 追击 待机 决策 人物 合作 联机`;

/** Chinese words that often begin the name of a thing. */
export const MODIFIERS = `game:游戏 elite:精英 normal:普通 advanced:高级 special:特殊 basic:基础 giant:大型,巨型 small:小型 fast:快速 ranged:远程
  flame:火焰,烈焰 frost:冰霜,寒冰 lightning:闪电,雷电 ancient:远古 dark:黑暗,暗影 soul:灵魂 element:元素 exploding:自爆 flying:飞行
  gameplay:进行,运行 login:登录 combat:战斗 rating:评分 stealth:隐形,隐身 laser:激光 magic:魔法 mechanical:机械 heavy:重型,重装`;
