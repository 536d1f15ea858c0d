import type { ComparisonReport, ComparisonSection, DescribedChange } from '../../core/compare/comparison-report';
import type { Translator } from '../../messages/translator';
import { escapeMarkdown } from '../write/escape';

/** GitHub allows 65,536 characters in a pull request's description. This leaves room for the author's own text. */
const MAX_MARKDOWN_LENGTH = 60_000;
/** A longer section is folded, so that the short ones stay in sight. */
const MAX_UNFOLDED_ENTRIES = 15;

/** A comparison for the terminal, line by line. */
export function reportLines({ sections, summary, describe }: ComparisonReport, t: Translator): string[] {
  const blocks = sections.map(({ topic, entries }) => [
    t(`compare.topic.${topic}`),
    ...entries.map(describe).flatMap(({ id, subject, detail }) => {
      const head = `  ${id === undefined ? '' : `${id}  `}${subject}`;
      return detail === undefined ? [head] : [head, `      ${detail}`];
    }),
    '',
  ]);
  return [...blocks.flat(), summary];
}

/** A comparison that fits a pull request however large it is: each section has a share of the room. */
export function reportMarkdown(report: ComparisonReport, name: string, t: Translator): string {
  const head = `### ${escapeMarkdown(t('compare.title', { name: name.slice(0, 200) }))}\n\n${report.summary}\n`;
  let room = MAX_MARKDOWN_LENGTH - head.length;
  const written = new Map<ComparisonSection, string>();
  // Short sections are written first, so that long ones get the room that they leave.
  for (const section of report.sections.toSorted((a, b) => a.entries.length - b.entries.length)) {
    const text = sectionMarkdown(section, report, room / (report.sections.length - written.size), t);
    written.set(section, text);
    room -= text.length;
  }
  return [head, ...report.sections.map((section) => written.get(section))].join('\n');
}

function sectionMarkdown(
  { topic, entries }: ComparisonSection,
  { describe }: ComparisonReport,
  room: number,
  t: Translator,
): string {
  const items: string[] = [];
  let left = room;
  for (const entry of entries) {
    const item = itemMarkdown(describe(entry));
    left -= item.length + 1;
    if (left < 0) break;
    items.push(item);
  }
  if (items.length < entries.length) items.push(`- ${t('compare.more', { count: entries.length - items.length })}`);
  const title = `${t(`compare.topic.${topic}`)} (${entries.length})`;
  const list = items.join('\n');
  return entries.length > MAX_UNFOLDED_ENTRIES
    ? `<details><summary>${title}</summary>\n\n${list}\n\n</details>\n`
    : `#### ${title}\n\n${list}\n`;
}

function itemMarkdown({ id, subject, detail }: DescribedChange): string {
  const head = `- ${id === undefined ? '' : `**${escapeMarkdown(id)}** `}${escapeMarkdown(subject)}`;
  return detail === undefined ? head : `${head}<br>${escapeMarkdown(detail)}`;
}
