const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303f\uff00-\uff60\p{Extended_Pictographic}]/u;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Returns the longest prefix that fits in this many columns. A Chinese character takes two. */
function fitting(text: string, columns: number): string {
  let used = 0;
  // No readable text has more code units than this in so few columns.
  const start = text.slice(0, columns * 8);
  for (const { segment, index } of graphemes.segment(start)) {
    used += WIDE.test(segment) ? 2 : 1;
    if (used > columns) return start.slice(0, index);
  }
  return start;
}

/** Returns the first line, broken at its last space unless that would leave it less than two thirds full. */
function lineOf(text: string, columns: number): string {
  const line = fitting(text, columns);
  const space = line.lastIndexOf(' ');
  return line !== text && space > (line.length * 2) / 3 ? line.slice(0, space) : line;
}

export function clipped(text: string, columns: number): string {
  const line = lineOf(text, columns);
  return line === text ? text : `${line.trimEnd()}…`;
}

/** Wraps the labels that Mermaid does not wrap itself. */
export function wrapped(text: string, columns: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let rest = paragraph.trim();
    while (rest !== '') {
      const line = lineOf(rest, columns);
      // Closing punctuation stays on the line that it ends.
      const hanging = /^[，。；：、！？）”]+/.exec(rest.slice(line.length))?.[0] ?? '';
      lines.push(line + hanging);
      rest = rest.slice(line.length + hanging.length).trimStart();
    }
  }
  return lines.join('\n');
}
