/** Chinese game terms, with the English for a C++ name. `-` marks words that only look like a term and are dropped. */
const GLOSSARY = `
生命值,血量,生命,气血:health 血条:health_bar 护盾:shield 护甲:armor 体力,耐力,精力:stamina 法力,魔法值,蓝量:mana 能量:energy
怒气:rage 经验值,经验:experience 等级:level 段位:rank 排名,名次:ranking 排行榜:leaderboard 计分板,记分板,积分榜:scoreboard
分数,得分,比分,积分,计分:score 击杀数,杀敌数,人头数:kill_count 击杀,杀敌,击败,消灭:kill 死亡次数,死亡数:death_count
死亡,阵亡:death 助攻:assist 连杀:kill_streak 连击:combo 伤害:damage 暴击:critical 爆头:headshot 治疗,回血:heal
恢复,回复:regen 复活,重生:respawn 出生点,复活点,重生点:spawn_point 出生,生成,刷新,刷出:spawn 检查点,存档点:checkpoint
无敌:invincible 倒地,击倒:downed 救援,救起:revive 淘汰:eliminate 存活,幸存:alive 眩晕:stun 中毒:poison 减速:slow
增益:buff 减益:debuff 状态:state 属性:attribute 技能,能力:ability 大招:ultimate 天赋:talent 冷却:cooldown 蓄力:charge
攻击:attack 防御:defense 格挡:block 闪避,翻滚:dodge 近战:melee 射击,开火,开枪:fire 瞄准,开镜:aim 换弹,装填:reload
弹药,子弹:ammo 弹匣,弹夹:magazine 后坐力:recoil 准星:crosshair 命中,击中,受击:hit 武器,枪械:weapon 手雷,手榴弹:grenade
炸弹:bomb 爆炸:explosion 刀刃,刀,剑:blade 装备:equipment 槽位,栏位,槽:slot 背包,库存,物品栏:inventory 道具,物品:item
拾取,捡起:pickup 掉落,丢弃:drop 战利品:loot 宝箱,箱子:chest 空投:airdrop 碎片:shard 钥匙:key 药水:potion 资源:resource
金币,金钱:gold 货币:currency 钻石,宝石:gem 商店,商城:shop 购买:buy 出售:sell 价格:price 交易:trade 消耗,花费:cost
奖励:reward 惩罚:penalty 合成,制作:craft 建造:build 升级:upgrade 解锁:unlock 已解锁:unlocked 收集:collect 成就:achievement
任务:quest 目标:target 进度:progress 章节:chapter 关卡:stage 结局:ending 剧情:story 对话:dialogue 教程,引导:tutorial
移动,行走:move 移速:move_speed 奔跑,冲刺,疾跑:sprint 跳跃,跳:jump 二段跳:double_jump 下蹲,蹲下:crouch 攀爬:climb 游泳:swim
飞行:fly 滑翔:glide 滑铲:slide 跳伞:parachute 传送:teleport 速度:speed 加速:boost 重力:gravity 坠落:fall 位置,坐标:location
朝向,旋转:rotation 方向:direction 距离:distance 范围:range 半径:radius 高度:height 重量,负重:weight 碰撞:collision
载具,车辆:vehicle 驾驶:drive 燃料,油量:fuel 氮气:nitro 圈数:lap_count 坐骑:mount 宠物:pet 交互,互动:interact 使用:use
玩家:player 人数,玩家数:player_count 角色:character 英雄,主角:hero 职业:role 昵称:nickname 名字,名称:name 头像:avatar 皮肤,外观:skin
表情:emote 队伍,团队,小队,阵营:team 队友,友方,己方,我方:ally 敌人,敌方,敌军:enemy 怪物:monster 首领:boss 机器人:bot 队长:leader
巡逻:patrol 追击:chase 仇恨:threat 警戒:alert 视野:sight 波次:wave 难度:difficulty 好友:friend 公会:guild 账号,账户:account
比赛,对局,战斗:match 回合:round 阶段:phase 模式:mode 规则:rule 胜利,获胜,胜出:win 胜负,结果:result 失败:defeat 平局:draw
加时赛,加时:overtime 热身:warmup 准备:ready 开始,开局:start 结束:end 结算:settlement 判定,判断,检测:check 条件:condition
投票:vote 投降:surrender 匹配:matchmaking 大厅:lobby 房间:room 房主:host 加入:join 离开:leave 退出:quit 进入:enter 踢出:kick
登录:login 重连:reconnect 断线,掉线:disconnect 延迟:delay 观战:spectate 回放:replay 分配:assign 平衡:balance 挂机:idle
据点,占领点,控制点:capture_point 占领,夺取:capture 争夺:contest 中立:neutral 归属:ownership 旗帜:flag 基地:base 区域:zone
安全区,毒圈:safe_zone 防御塔,炮塔:turret 门:door 机关,陷阱:trap 平台:platform 电梯:elevator 天气:weather 昼夜:day_night 世界:world
时间:time 剩余:remaining 倒计时:countdown 计时器,计时:timer 时长,持续时间,持续:duration 间隔:interval 频率,速率:rate 时限:time_limit
数量,次数,个数:count 总数,总计,累计:total 上限,最大,最多,最高:max 下限,最小,最少,最低,至少:min 初始:initial 默认:default 当前:current
概率,几率:chance 倍率,系数:multiplier 比例,百分比:ratio 随机:random 类型,种类:type 列表:list 编号:id 数值,参数,调校,手感:tuning
增加,增长,提升:increase 减少,降低,扣除,衰减:decrease 获得,获取:gain 重置,清零,清空:reset 切换:switch 选择,选中:select 更新:update
打开,开启:open 关闭:close 暂停:pause 继续:resume 停止,中断:stop 取消:cancel 确认:confirm 触发:trigger 激活:activate 锁定:lock
显示,展示:show 隐藏:hide 播放:play 挂载:mount 界面:screen 主界面:main_screen 主控件:main_widget 控件:widget 菜单:menu 面板:panel
按钮:button 图标:icon 进度条:progress_bar 地图:map 小地图:minimap 标记:marker 提示:hint 弹窗:popup 通知:notice 播报,广播,公告:announce
消息,信息:message 聊天:chat 语音:voice 文本,文字:text 颜色:color 特效:effect 动画:animation 音效,声音:sound 音乐:music 音量:volume
镜头,相机,摄像机,视角:camera 震动:shake 缩放:zoom 灵敏度:sensitivity 输入:input 映射:mapping 按键,键位:key_binding 鼠标:mouse 手柄:gamepad
设置,选项:settings 配置:config 画质,图形,画面:graphics 分辨率:resolution 语言:language 字幕:subtitles 存档,保存:save 读档,加载:load
记录:record 统计:stats 数据:data 历史:history 赛季:season 每日:daily 是否:whether 服务器:server 客户端:client
无人机:drone 电量,电池:battery 医疗包,血包,急救包:medkit 操控,控制:control 横幅:banner 技能点:skill_points 状态条:status_bar
门槛,阈值:threshold 部门,专门,入门,跳过,跳转,跳出:-`;

interface Glossary {
  readonly english: ReadonlyMap<string, string>;
  readonly terms: RegExp;
}

function readGlossary(): Glossary {
  const entries = GLOSSARY.trim().split(/\s+/);
  const english = new Map(
    entries.flatMap((entry) => {
      const [terms = '', meaning = ''] = entry.split(':');
      return terms.split(',').map((term) => [term, meaning.replaceAll('_', ' ')] as const);
    }),
  );
  return { english, terms: new RegExp([...english.keys()].sort((a, b) => b.length - a.length).join('|'), 'g') };
}

let glossary: Glossary | undefined;

/** Replaces each known Chinese term with its English, preferring the longest match. */
export function withEnglishTerms(text: string): string {
  glossary ??= readGlossary();
  const { english, terms } = glossary;
  return text.replace(terms, (term) => ` ${english.get(term)} `);
}

const MAX_WORDS = 3;
const MAX_WORD_LENGTH = 16;
const LIST_LABEL =
  /^(?:actions?|rules?|features?|requirements?|steps?|notes?|behaviou?rs?|conditions|events|details)$/i;

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const FILLERS =
  set(`a an the this that these those each every any all some both its their his her our your my it they them he
  she we you i is are was were be been being am has have had do does did can cannot could will would shall should must may
  might need needs able get gets there here also only just very not no own other another how much many what who whose s t
  up out than more less as so one two three four five six seven eight nine ten ms sec secs second seconds minute minutes
  hour hours m cm km x percent press presses pressing pressed whether hold holds holding keep keeps
  button`);

/** These words end a phrase that already has enough words for a name. */
const CONNECTIVES =
  set(`and or but if when while after before until unless because then which where with without within for from to
  of in into on onto at by per over under between during through across above below`);

/** Nearly every line of a design document starts with one of these. */
const SUBJECTS = set('player players user users game system');

/** Common gameplay verbs. One counts as a verb only with its `s`: "opens" does, but not "an open door". */
const VERBS =
  set(`open close fire shoot move jump steer turn pause resume start begin end respawn spawn heal give grant award
  take deal unlock return restore drain regenerate refill reset toggle switch cycle select equip reload throw use buy sell
  collect capture assign join leave enter save load trigger activate destroy explode stop cancel increase reduce add remove
  apply handle check`);

export const isVerb = (word: string): boolean => VERBS.has(word.toLowerCase());

const isContentWord = (word: string): boolean =>
  !CONNECTIVES.has(word.toLowerCase()) && !FILLERS.has(word.toLowerCase());

/** Splits a text into words and punctuation, without a leading condition. Chinese terms are translated. */
function tokensOf(text: string): string[] {
  const plain = withEnglishTerms(text)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\bat most\b|\bup to\b|\bno more than\b|\bmaximum(?: of)?\b/gi, 'max')
    .replace(/\bat least\b|\bminimum(?: of)?\b/gi, 'min')
    .replace(/^(?:when|if|while|after|once|as an?) [^,]+,/i, '');
  return (plain.match(/(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*|[;:,.(。](?!\d)/g) ?? []).map((token) =>
    token.slice(0, MAX_WORD_LENGTH),
  );
}

const isPunctuation = (token: string): boolean => !/^[a-z]/i.test(token);

function firstPhrase(tokens: readonly string[]): string[] {
  const words: string[] = [];
  for (const token of tokens) {
    const word = token.toLowerCase();
    const named = words.length - (SUBJECTS.has(words[0]?.toLowerCase() ?? '') ? 1 : 0);
    if (named >= MAX_WORDS || (isPunctuation(word) && named > 0) || (CONNECTIVES.has(word) && named > 1)) break;
    if (!isPunctuation(word) && isContentWord(word) && !words.some((each) => each.toLowerCase() === word))
      words.push(token);
  }
  const [first = '', second = ''] = words;
  const isSubject = SUBJECTS.has(first.toLowerCase()) && second !== '' && !/^(?:count|name|id|list)$/i.test(second);
  return isSubject ? words.slice(1) : words;
}

/** The few English words that name a requirement, from its first phrase. */
export function nameWords(text: string): string[] {
  const tokens = tokensOf(text);
  // List items can share a label, as in "Server actions: load the map", so the name comes from what follows it.
  const colon = tokens.indexOf(':');
  const isLabel = colon > 0 && colon <= MAX_WORDS && LIST_LABEL.test(tokens[colon - 1] ?? '');
  const rest = isLabel ? firstPhrase(tokens.slice(colon + 1)) : [];
  return rest.length > 0 ? rest : firstPhrase(tokens);
}

/** Names a requirement verb first, as functions are named: "the match starts" gives start, match. */
export function verbPhraseWords(text: string): string[] | undefined {
  const tokens = tokensOf(text);
  const stemOf = (token: string): string | undefined =>
    [token.slice(0, -1), token.slice(0, -2)].find((stem) => /s$/.test(token) && isVerb(stem));
  const at = tokens.findIndex(stemOf);
  const verb = stemOf(tokens[at] ?? '');
  if (!verb) return undefined;
  const rest = tokens.slice(at + 1);
  const end = rest.findIndex((token) => isPunctuation(token) || CONNECTIVES.has(token.toLowerCase()));
  const object = (end < 0 ? rest : rest.slice(0, end)).filter(isContentWord);
  const subject = firstPhrase(tokens.slice(0, at)).slice(-1);
  return [verb, ...(object.length > 0 ? object.slice(0, MAX_WORDS - 1) : subject)];
}
