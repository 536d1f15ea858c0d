import type { ColumnRole, DocumentBlock } from '../../../schemas/outline';

export interface OutlineRow {
  readonly block: number;
  readonly cells: readonly string[];
}

/** Consecutive rows of an outline. A table without a header starts with an empty header row. */
export interface OutlineTable {
  readonly start: number;
  readonly end: number;
  readonly header: readonly string[];
  readonly chosenRoles: readonly ColumnRole[] | undefined;
  readonly rows: readonly OutlineRow[];
}

export function tablesOf(blocks: readonly DocumentBlock[]): OutlineTable[] {
  const tables: (OutlineTable & { end: number; rows: OutlineRow[] })[] = [];
  blocks.forEach((block, index) => {
    if (block.type !== 'row') return;
    if (block.header || tables.at(-1)?.end !== index) {
      const header = block.header ? block.cells : [];
      tables.push({ start: index, end: index, header, chosenRoles: block.columns, rows: [] });
    }
    const table = tables.at(-1);
    if (!table) return;
    table.end = index + 1;
    if (!block.header) table.rows.push({ block: index, cells: block.cells });
  });
  return tables;
}

/** A cell that is empty, or says that it has no value. */
export const isBlankCell = (text: string): boolean => /^(?:[-–—/]*|n\/a)$/i.test(text);

/** Common column headers by kind. The first match wins, so the least ambiguous kinds come first. */
const HEADERS = {
  id: /^(?:(?:req(?:uirement)?|feature|story|item|rule|issue|task)\.? ?)?(?:id|identifier|ref(?:erence)?)$|^(?:req(?:uirement)?|issue) ?(?:#|no\.?|number|key)$|^(?:需求|功能|规则)?(?:编号|id|编码)$/,
  counter: /^(?:#|no\.?|nr\.?|num(?:ber)?|index|序号|序)$/,
  requirement:
    /^(?:(?:functional|design|game) )?(?:req(?:uirement)?s?|user stor(?:y|ies)|statement|text)(?: (?:text|description|statement|details?))?$|^(?:功能)?需求(?:描述|内容|说明|详情|点)?$|^用户故事$/,
  description:
    /^(?:\p{L}+ )?(?:desc(?:ription)?|details?|summary|behaviou?r|explanation|definition|spec(?:ification)?)$|^.{0,4}(?:描述|说明|介绍|详情)$|^内容$/u,
  class:
    /^(?:(?:unreal|ue\d?|framework|target|base|owning|gameplay) )?class(?: name)?$|^(?:placed in|placement|lives in|belongs to)$|^(?:所属|归属|框架|目标|放置|所在)?类名?$|^归属$/,
  owner: /^(?:owner|owned by|assignee|assigned to|responsible|dri|负责人|责任人|负责|负责团队|执行人)$/,
  section:
    /^(?:section|category|module|area|system|group|epic|chapter|topic|feature area|章节|分类|类别|模块|(?:所属|功能)(?:模块|系统)|系统)$/,
  name: /^(?:\p{L}+ )?(?:name|title)$|^(?:feature|option|setting|mechanic|rule|item|field|parameter|property|stat|key|button|input|control)s?$|名称?$|^(?:标题|功能点?|字段|参数|变量|选项|按键|操作|规则)$/u,
  tracking:
    /^(?:priority|prio|moscow|status|progress|done|estimate|effort|story points|sprint|milestone|due(?: date)?|date|created|updated|version|author|reporter|优先级|进度|(?:完成|开发)状态|工时|排期|日期|版本|作者)$/,
  value:
    /^(?:values?|action|effect|function|result|meaning|notes?|comments?|remarks?|数?值|效[果用]|作用|行为|动作|含义|备注)$/,
  other:
    /^(?:type|default|cost|price|damage|range|unit|role|abilities|health|speed|cooldown|类型|状态|默认值?|单位|价格|伤害|冷却|定位)$/,
} as const;

export type HeaderKind = keyof typeof HEADERS;

/** A header in lower case, without its unit in brackets or its marks. */
export function plainHeader(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[*:]/g, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

export function headerKindOf(cell: string): HeaderKind | undefined {
  if (cell.length > 40) return undefined;
  const word = plainHeader(cell);
  let kind: HeaderKind;
  for (kind in HEADERS) if (HEADERS[kind].test(word)) return kind;
  return undefined;
}

/** Matches ids such as `UR_SHIP_CONTROL`, `M-01` and `FR1.2`. */
export function looksLikeId(cell: string): boolean {
  return cell.length <= 48 && /^[A-Z]{1,8}(?:(?:[-_.][A-Z\d]+)+|\d+(?:\.\d+)+|\d{2,})$/.test(cell);
}

/** The headers of the columns that should hold a table's requirements, and hold nothing. */
export function emptyTextColumns(blocks: readonly DocumentBlock[]): string[] {
  return tablesOf(blocks).flatMap(({ header, rows }) => {
    const titled = header.flatMap((cell, column) =>
      /^(?:requirement|description)$/.test(headerKindOf(cell) ?? '') ? [column] : [],
    );
    const isEmpty = !rows.some(({ cells }) => titled.some((column) => cells[column]));
    return isEmpty ? header.filter((_, column) => column === titled[0]) : [];
  });
}
