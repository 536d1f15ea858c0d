/** Patterns for boilerplate: the parts of a document that are about the document itself, not about the game. */

export const CONTENTS_TITLE = /^(?:(?:table of )?contents?|toc|index|on this page|目\s*录|索引)$/i;

export const HISTORY_TITLE =
  /^(?:(?:document |design )?(?:revision|version|change|edit|update)s? ?(?:history|logs?|records?|control)|(?:document|design) (?:history|control|revisions?|info(?:rmation)?)|revisions?|(?:文档|版本)?(?:更新|修订|修改|变更|版本|维护)(?:日志|记录|历史|履历)|文档(?:历史|信息|记录))$/i;
export const VERSION_TITLE =
  /^(?:\[?(?:v|ver\.?|version|rev\.?|版本)? ?\d+[.\-/年]\d|(?:added|changed|fixed|removed|unreleased)$)/i;

export const CREDITS_TITLE =
  /^(?:(?:group|project) members|(?:development|dev|project|our|meet the) team|authors?|contributors|acknowledge?ments?|special thanks|copyright|licen[cs]e|(?:written|designed|prepared|created|made) by\b.*|by (?:team|group)\b.*|制作(?:人员|团队|名单)(?:名单)?|(?:团队|小组|项目)成员|开发(?:人员|团队)|组员|作者|致谢|鸣谢|版权声明)$/i;
/** These titles are ambiguous: "Credits" may be the game's currency, and "Team" one of its sides. */
export const MAYBE_CREDITS_TITLE =
  /^(?:credits?|(?:the )?team|(?:team )?members|staff|contacts?|团队|成员|分工|人员分工)$/i;
/** "Kill Bonus" and "Red Team" have the shape of a person's name. */
export const GAME_WORD =
  /\b(?:bonus|reward|team|squad|size|max|min|kill|score|point|fire|mode|player|enemy|weapon|gold|coin|cost|shop|red|blue|round|match|daily|starting|balance|chat|spawn|staff)s?\b|玩家|小队|队友|最多|上限/i;
export const THANKS_OR_LICENCE =
  /\b(?:thanks|copyright|licen[cs]ed|(?:MIT|Apache|GPL|BSD|Commons)\b.*licen[cs]e)\b|感谢/i;
export const CREDIT_LINE =
  /\b(?:programm(?:er|ing)|design(?:er)?|art(?:ist)?|producer|composer|writer|developer|director|engineer|lead|thanks|qa)\b|\bby \p{Lu}|\S@\S|策划|程序|美术|制作人/iu;
export const PERSON = /^\p{Lu}[\p{L}.'’-]*(?:(?:,| and| &)? \p{Lu}[\p{L}.'’-]*){1,12}(?: ?[(（:–-].{0,40})?$/u;

export const REFERENCES_TITLE = /^(?:references|bibliography|works cited|sources|参考(?:文献|资料|链接))$/i;

/** A README may hold the design itself, and "Instructions" may be how the game is played. */
export const READ_ME_TITLE =
  /^(?:read[ _-]?me(?: first)?|instructions|(?:how to use|about)(?: this \w+)?|legend|notes|help|(?:使用|填[写表]|表格|文档)?说明|必读|图例)$/i;
/** Words with which a file speaks of itself. A game has cells, rows and tabs too, so those need more words. */
export const ABOUT_THE_FILE =
  /\b(?:workbook|spreadsheet|worksheet|(?:this|each|per) (?:sheet|document|template)|(?:do not|don['’]t) (?:edit|rename)|fill in|cells are (?:formulas|inputs|calculated|editable))\b|本表|此表|本文档|工作[表簿]|单元格|请勿(?:修改|编辑)|请填写/i;
export const TOTAL_LABEL = /^(?:(?:grand |sub-? ?)?totals?|sum|[合总小共] ?计|总和)[:：]?$/i;
export const AVERAGE_LABEL = /^(?:average|avg\.?|mean)(?![a-z])|\b(?:average|avg\.?)$|^平均|均值$/i;
export const TOTAL_OF = /^(?:sub)?total |\b(?:sub)?total$|^总|[合总小]计$/i;
export const CITATION = /https?:|www\.|\b(?:19|20)\d\d\b|\bisbn\b|\bet al\b|《|^\[\d+\]|\.(?:com|org|net|io)\b/i;

const DATE = String.raw`(?:\d{4} ?[-/.年] ?\d{1,2}(?: ?[-/.月] ?(?:\d{1,2}日?)?)?|\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}|(?:\d{1,2}(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?(?: \d{1,2}(?:st|nd|rd|th)?)?,? \d{4})`;
const VERSION = String.raw`(?:(?:v|ver\.?|version|revision|rev\.?|draft) ?#? ?\d+(?:\.\d+)*)`;
export const DATE_OR_VERSION = new RegExp(`^(?:(?:${DATE}|${VERSION})[ ,.|·–—-]{0,3}){1,2}$`, 'i');
/** A date, a version or a word for a change, one of which any change log has. */
export const SIGN_OF_CHANGE = new RegExp(
  String.raw`${DATE}|\b${VERSION}|^\[?\d+\.\d|\b(?:added|changed|removed|fixed|updated|created|initial|draft|unreleased|now)\b|新增|创建|修改|修订|修复|调整|补充|移除|删除|初[稿版]|\d月\d`,
  'i',
);
export const CHANGE_LINE = new RegExp(
  `^(?:(?:${DATE}|${VERSION})[ ,:：|()–—-]{1,4}){1,2}(?:added|changed|removed|fixed|updated|initial|first draft|created|新增|创建|修改|移除|删除|初稿)`,
  'i',
);

/** A line that says who wrote the document or when. It is boilerplate anywhere in the document. */
export const IMPRINT =
  /^(?:(?:authors?|written by|prepared by|鸣谢|last (?:updated|modified|edited|revised)(?: on| by)?|(?:document|doc) (?:version|status|owner|id)|作者|撰写人?|编写人?|编制人?|审核人|文档(?:版本|状态|编号|作者)|(?:创建|更新|修改|编写)日期|更新(?=[:：] ?\d{4}-)|最后更新(?:时间)?) ?[:：|]|©|copyright (?:©|\(c\)|\d{4})|版权所有|(?:made|composed|built) with .{1,12} by |(?:document generated|created) by .{1,60} on )|all rights reserved|^(?:strictly )?confidential\b.{0,40}$/i;

/** Similar lines that count as boilerplate only before the document's first section. */
export const COVER_LINE =
  /^(?:(?:version|revision|date|created|updated|status|owner|team|group|studio|company|course|class|instructor|students?|members|reviewers?|designers?|e-?mail|contact|project|title|版本号?|日期|时间|状态|负责人|策划|团队|小组|姓名|学号|班级|项目(?:名称)?) ?\d{0,3} ?[:：|]|(?:written|designed|prepared|created|presented|made|developed|submitted) by\b|draft$|机密|内部资料)|(?:design doc(?:ument)?|\bgdd|策划[案书]|设计文档|需求文档|说明书)(?: ?[(（v].{0,20})?$/i;

export const BYLINE = /^[Bb]y:? (?:team |the )?\p{Lu}/u;

/** Project-tracking fields, such as the estimate under a user story. */
export const TRACKING_LINE =
  /^(?:estimated?(?: time| effort)?|story points?|assignee|assigned to|sprint(?= ?[:：] ?#?\d+$)|due(?: date)?|priority(?= ?[:：] ?(?:high|medium|low|must|should|could|p?\d)\S*(?: have)?$)|预估(?:工时)?|工时|优先级(?=[:：] ?(?:[高中低]|p\d)$)) ?[:：].{0,30}$/i;

/** A line of tags, as Obsidian and Logseq write them. */
export const TAGS_ALONE = /^(?:#\p{L}[\p{L}\d/_-]*(?: |$))+$|^(?:tags|alias|id|collapsed):: /u;

/** What a template asks its author to write. */
export const PROMPT =
  /[?？]|^(?:describe|explain|list) |^(?:an?|any|the) (?:\S+ ){0,2}(?:description|statement|inventory|list|diagram|timeline|version|information|summary|overview|title)\b/i;

export const PICTURE_FILE = /^[\w.-]+\.(?:png|jpe?g|gif|svg|webp|bmp)(?: \(\w+\))?$/i;
export const CAPTION =
  /^(?:(?:figure|fig\.|table|image) ?\d+(?:[.-]\d+)?(?:[.:：]| [–—-]|$)|[图表] ?\d+(?:[.-]\d+)?(?:[ :：]|$))/i;
export const PAGE_NUMBER = /^(?:page \d+(?: of \d+| ?\/ ?\d+)?|第 ?\d+ ?页(?:.{0,3}共 ?\d+ ?页)?)$/i;
export const LEADER_LINE = /(?:[.·…_] ?){4}\s?\d{1,4}$|……\s?\d{1,4}$/;
export const ADDRESS_ALONE =
  /^(?:[^:：.]{0,60}[:：] ?|from |see |来自|参见)?(?:<?(?:https?:\/\/|www\.)\S+|(?:[\w.-]+\/){2,}[\w-]+\.\w+)$/i;
export const PLACEHOLDER =
  /^(?:\[(?:[A-Z]+_[A-Z_]+|\[?_?TOC_?\]?)\]|\{[{%:].*\}|\[?(?:tb[dac]|to be (?:defined|determined|decided|added|written))\.?\]?|todo|n\/?a|none\.?|待定|待补充|暂无|[无略]。?|click here to expand(?:\.{3}|…)|(?:click or tap (?:here )?to enter|click here to enter) (?:text|a date)\.|choose an item\.|(?:单击或点击|单击)此处输入文字。|选择一项。)$/i;
/** A template's slot that nobody filled in, such as "<How it works>". A sentence in such brackets is the author's own. */
export const EMPTY_SLOT = /^(?:[-–•] ?)?<\s?\p{L}[\p{L}\d#/'’-]{0,24}(?: [\p{L}\d#/'’-]{1,24}){0,3}\s?>[:：]?$/u;
/** What Feishu and Yuque write in place of something that they cannot export. */
export const NOT_EXPORTED =
  /^(?:\[(?:图片|视频|附件)\]$|暂时无法在.{0,4}文档外展示此内容|点击图片可查看完整|此处为语雀.{0,8}(?:卡片|文档)|\[?该类型的内容暂不支持下载)/;
export const CODE_LINE =
  /^(?:"[\w-]+" ?: ?\S.*[,{[]$|#(?:include|pragma|define)\b|U(?:PROPERTY|FUNCTION|CLASS|STRUCT)\(|(?:(?:public|private|static|virtual|const) )*(?:void|int(?:32)?|float|bool|auto|var|let|class|struct|return) [\w:<>*&]+ ?(?:[=(:].*)?[;{]$|(?:if|for|while) ?\(.*\) ?\{$|[\w.:>-]+\(.*\);$)/;
