/** A rule that rewrites one piece of an editor's own markup as plain Markdown or HTML. */
export type Rewrite = readonly [pattern: RegExp, replacement: (found: string, ...groups: string[]) => string];

const CODE = /(^ *```[^`\n]*\n[\s\S]*?\n *```|^ *~~~[\s\S]*?\n *~~~|`[^`\n]+`)/m;

/** Applies the rules in turn to everything but code. */
export function rewritten(text: string, rules: readonly Rewrite[]): string {
  // A rule may span a piece of code, so each piece stands aside as its number between two noncharacters.
  const pieces = text.replaceAll('\uffff', '').split(CODE);
  const prose = pieces.map((piece, index) => (index % 2 ? `\uffff${index}\uffff` : piece)).join('');
  return rules
    .reduce((done, [pattern, replacement]) => done.replace(pattern, replacement), prose)
    .replace(/\uffff(\d+)\uffff/g, (_, index: string) => pieces[Number(index)] ?? '');
}

/** The HTML reader lists these as left out. */
export const asComment = (text: string): string => `<span class="comments">${text.replace(/[\s<>|]+/g, ' ')}</span>`;
export const asPicture = (name: string): string => `<img alt="${name.replace(/["<>|]/g, ' ')}">`;

/** A callout's own title is a line of the text. Its kind, such as "warning", is not. */
const titleLine = (title = ''): string => (title.trim() ? `${title.trim()}\n` : '');

/** The tags that Notion, Feishu and documentation sites put around ordinary Markdown. */
const WRAPPERS =
  'aside|callout|columns?|grid|quote-container|synced_block(?:_reference)?|empty-block|table_of_contents|Tabs|TabItem|Callout|Note|Tip|Warning';
const WRAPPER_TAG = new RegExp(
  String.raw`^[ \t]*<(?:${WRAPPERS})(?: [\w-]+=[^<>\n]*)?/?>\s*(?:\p{Extended_Pictographic}\ufe0f?\s*)?|</(?:${WRAPPERS})>[ \t]*$`,
  'gmu',
);

const DIALECTS: readonly Rewrite[] = [
  // Rich-text editors type other spaces around a list's marker, which Markdown does not take for spaces.
  [
    /^[ \t\u00a0\u3000]*(?:[-*+]|\d{1,3}[.)]|#{1,6})[ \u00a0\u3000]/gm,
    (start) =>
      start
        .replaceAll('\u00a0', ' ')
        .replace(/\u3000$/, ' ')
        .replaceAll('\u3000', '  '),
  ],
  [WRAPPER_TAG, () => '\n\n'],
  // Feishu
  [/<(\/?)lark-(table|tr|td)\b/g, (_, slash, tag) => `<${slash}${tag}`],
  [/<text [\w-]+=[^<>\n]*>([^\n]{0,2000}?)<\/text>/g, (_, text) => text],
  [/<\/?mention-\w+(?: [^<>\n]*)?\/?>/g, () => ''],
  [/<(image|whiteboard|sheet|bitable|file) (?:token|url|src)=[^<>\n]*>/g, (_, kind) => asPicture(kind)],
  // Callouts: GitHub and Obsidian, then Yuque and Docusaurus, MkDocs, GitBook and Hexo, Hugo
  [
    /^((?:> ?)+)\\?\[![\w-]+\\?\][+-]?(.*)\n?/gm,
    (_, quote, title) => `${title.trim() && quote + titleLine(title)}${quote}\n`,
  ],
  [/^[ \t]*:{3,} ?(?:[\w-]+|\{.*\})?(?:\[(.*)\]| (.*))?$/gm, (_, boxed, title) => `\n${titleLine(boxed ?? title)}`],
  [
    /^(?:!!!|\?\?\?\+?) [\w-]+(?: "(.*)")?[ \t]*\n((?:(?: {4}.*)?\n)*)/gm,
    (_, title, body) => `\n${titleLine(title)}\n${body.replace(/^ {4}/gm, '')}\n`,
  ],
  [/\{% [^%\n]{1,200} %\}|\{\{[<%] ?[^{}\n]{1,200}[>%]\}\}/g, () => ''],
  // Obsidian
  [/(?<![\d%])%%([^%]{1,2000})%%/g, (_, text) => asComment(text)],
  [/!\[\[([^\]\n]{1,200})\]\]/g, (_, name) => asPicture(name)],
  [/(?<![\w\]])\[\[(?!_?TOC_?\])(?:[^[\]|\n]{1,200}\|)?#?(\p{L}[^[\]\n]{0,200})\]\](?!\()/gu, (_, shown) => shown],
  [/(?<![=A-Za-z\d])==([^=\s](?:[^=\n]{0,400}[^=\s])?)==(?![=A-Za-z\d])/g, (_, text) => text],
  [/ \^[a-z\d][a-z\d-]{3,40}$|(?<=^#{1,6} .{1,200}) \{#[^{}\n]+\}$/gm, () => ''],
  [/\^\[([^\]\n]{1,400})\]/g, (_, note) => ` (${note})`],
  // An emoji's name on GitHub, and a styled span in Pandoc
  [/(?<=^(?:#{1,6} |[-*] |> )?)(?::[a-z_]{2,30}: )+/gm, () => ''],
  [/\[([^[\]\n]{1,400})\]\{\.(?:underline|mark|smallcaps)\}/g, (_, text) => text],
];

/** Removes what wikis and note-taking apps add to Markdown, and keeps the author's words. */
export function plainMarkdown(text: string): string {
  return rewritten(`${text}\n`, DIALECTS);
}
