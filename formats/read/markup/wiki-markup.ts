import { asComment, asPicture, type Rewrite, rewritten } from './markdown-dialects';

const fenced = (code: string): string => `\n\`\`\`\n${code.trim()}\n\`\`\`\n`;
const heading = (level: number, title: string): string => `\n${'#'.repeat(level)} ${title}\n`;
/** Both wikis show an item's depth by the number of its marks. */
const LIST_ITEM: Rewrite = [/^([*#]{1,9}) +/gm, (_, marks) => `${'    '.repeat(marks.length - 1)}- `];

const MEDIAWIKI: readonly Rewrite[] = [
  [/^([*#]{1,9})(?=[^\s*#])/gm, (_, marks) => `${marks} `],
  LIST_ITEM,
  [/<(syntaxhighlight|source)\b[^<>]*>([^<]*)<\/\1>/g, (_, _tag, code) => fenced(code)],
  [/^(={1,6}) ?([^=\n]+?) ?\1[ \t]*$/gm, (_, marks, title) => heading(marks.length, title)],
  [/<ref\b[^<>]*\/>|<references ?\/>|<\/?nowiki>|__[A-Z]+__/g, () => ''],
  [/<ref\b[^<>]*>([^<]*)<\/ref>/g, (_, note) => `<span class="references">${note}</span>`],
  [/\[\[(?:File|Image|文件):([^|\]\n]*)[^\n]{0,400}?\]\]/gi, (_, name) => asPicture(name)],
  [/\[\[((?:Category|分类):[^\]\n]*)\]\]/gi, (_, name) => asComment(name)],
  [/\[\[(?:[^[\]|\n]*\|)?([^[\]\n]*)\]\]/g, (_, shown) => shown],
  [/\[https?:\/\/[^\s\]]+ ([^\]\n]+)\]/g, (_, shown) => shown],
  [/\{\{((?:[^{}]|\{\{[^{}]*\}\})*)\}\}/g, (_, template) => asComment(template)],
  [/'''(.+?)'''/g, (_, text) => `<b>${text}</b>`],
  [/''(.+?)''/g, (_, text) => text],
  [/^; ?([^:\n]+)\s*: ?/gm, (_, term) => `- ${term.trim()}: `],
  [/^:+ ?/gm, () => ''],
  [/^\{\|.*\n((?:(?!\{\||\|\}).*\n)*)\|\}/gm, (_, body) => mediaWikiTable(body)],
];

function mediaWikiTable(body: string): string {
  const [captionLine = '', caption = ''] = /^\|\+(.*)\n/m.exec(body) ?? [];
  const rows = body
    .replace(captionLine, '')
    .split(/^\|-.*\n/m)
    .map((row) => row.split(/^[|!]|\|\||!!/m).slice(1))
    .map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/^\s*[\w-]+=[^|]*\|/, '')
          .trim()
          .replaceAll('\n', '<br>'),
      ),
    );
  return `\n${caption}\n\n${rows.flatMap((cells) => (cells.length > 0 ? `|${cells.join('|')}|\n` : [])).join('')}\n`;
}

/** Confluence and Jira share this markup. */
const CONFLUENCE: readonly Rewrite[] = [
  LIST_ITEM,
  [/^h([1-6])\. (.+)/gm, (_, level, title) => heading(Number(level), title)],
  [/\{(?:color|anchor|toc|status)(?::[^{}\n]*)?\}|^bq\. |\((?:[/x!i?]|on|off)\) /gm, () => ''],
  [/\{(?:info|note|tip|warning|panel|quote|expand|section|column|excerpt)(?::[^{}\n]*)?\}/g, () => '\n\n'],
  [/\{\{([^{}\n]+)\}\}/g, (_, text) => text],
  [/!([^\s!|]+\.(?:png|jpe?g|gif|svg))(?:\|[^!\n]*)?!/gi, (_, name) => asPicture(name)],
  [/\[([^[\]|\n]+)\|[^[\]\n]+\]/g, (_, shown) => shown],
  [/(?<=^|[\s|])-(\p{L}[^-|\n]*[^-|\s])-(?=[\s|.,]|$)/gmu, (_, text) => `<s>${text}</s>`],
  [/(?<=^|[\s|])\+([^+\s][^+\n]*[^+\s])\+(?=[\s|.,]|$)/gm, (_, text) => text],
  [/(?<=^|[\s|])\*([^*\s][^*\n]*)\*/gm, (_, text) => `<b>${text}</b>`],
  [/^\|\|.*/gm, (header) => `\n${header.replaceAll('||', '|')}`],
];
const CONFLUENCE_CODE = /\{(code|noformat)(?::[^{}\n]*)?\}([\s\S]*?)\{\1\}/g;

/** The Markdown for a page in MediaWiki's or Confluence's markup. Undefined for any other text. */
export function markdownOfWiki(text: string): string | undefined {
  if (/^h[1-6]\. \S/m.test(text)) {
    return rewritten(
      text.replace(CONFLUENCE_CODE, (_, _tag, code: string) => fenced(code)),
      CONFLUENCE,
    );
  }
  const hasHeadings = /^(={2,6}) ?[^=\n]+\1[ \t]*$/m.test(text);
  const isMediaWiki = /^\{\|/m.test(text) || (hasHeadings && /'''|\[\[|\{\{|<ref|^[*#]{2}|^# /m.test(text));
  return isMediaWiki ? rewritten(text, MEDIAWIKI) : undefined;
}
