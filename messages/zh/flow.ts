import type { flow as english } from '../en/flow';
import type { Translation } from '../translation';

const VERBS = { reads: '读取', writes: '修改', calls: '调用', hears: '响应' };
const WHERE = { client: '在玩家自己的机器上，', server: '在服务器上，', viewers: '在客户端上，' };
const AUDIENCES = { owner: '只复制给拥有者', team: '复制给本队', everyone: '复制到各客户端' };

export const flow: Translation<typeof english> = {
  'flow.lane.client': '操作者的客户端',
  'flow.lane.server': '服务器',
  'flow.lane.viewers': '看到结果的客户端',
  'flow.offline-lane.client': '玩家',
  'flow.offline-lane.server': '游戏',
  'flow.offline-lane.viewers': '玩家看到的',

  'flow.hop.server-rpc': '在服务器上运行',
  'flow.hop.ability': '激活技能',
  'flow.hop.client-rpc': '在客户端运行',
  'flow.hop.multicast': '多播',
  'flow.hop.replicated.everyone': '复制',
  'flow.hop.replicated.owner': '仅拥有者',
  'flow.hop.replicated.team': '仅本队',
  'flow.problem.client-reads-server-only': '客户端没有',
  'flow.problem.not-on-this-map': '不在此地图',
  'flow.problem.reaches-other-player': '属于别的玩家',
  'flow.problem.reads-others-private-data': '私有数据',
  'flow.problem.rpc-without-owner': '不是拥有者',
  'flow.problem.server-touches-ui': '服务器无界面',
  'flow.perhaps': '？',

  'flow.step.local': ({ from, to, verb, lane, holder }) =>
    `${lane ? WHERE[lane] : ''}“${from}”${VERBS[verb]} ${holder} 中的“${to}”。`,
  'flow.step.server-rpc': ({ from, to, kind, through }) =>
    `“${from}”请求服务器${kind === 'writes' ? '修改' : '执行'}“${to}”。请求经由客户端拥有的 ${through} 发出。`,
  'flow.step.ability': ({ from, to }) => `“${from}”激活“${to}”。技能系统会把请求发给服务器。`,
  'flow.step.replicated': ({ from, to, audience }) => `“${from}”${AUDIENCES[audience]}，“${to}”通过 RepNotify 得到它。`,
  'flow.step.client-rpc': ({ from, to, isTeam }) =>
    `“${from}”让服务器把“${to}”${isTeam ? '发给本队每名玩家' : '只发给这名玩家'}。`,
  'flow.step.multicast': ({ from, to }) => `“${from}”让服务器把“${to}”发给所有人。之后加入的玩家收不到。`,
  'flow.step.broken': ({ from, to, kind }) => `“${from}”无法${VERBS[kind]}“${to}”。`,
  'flow.step.doubtful': ({ from, to, kind }) => `“${from}”很可能无法${VERBS[kind]}“${to}”。`,
  'flow.step.unplaced': ({ from, to, kind }) => `“${from}”${VERBS[kind]}“${to}”。两张卡片都放置后，Septet 才能检查。`,
  'flow.step.offered': ({ from, to, kind }) => `从文字看，“${from}”会${VERBS[kind]}“${to}”。`,
};
