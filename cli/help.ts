import type { Translator } from '../messages/translator';
import type { Command, Option } from './command';
import { COMMANDS } from './command-list';
import { GLOBAL_OPTIONS, placeholderOf, usageOf } from './parse-words';

type Row = readonly [term: string, meaning: string];

/** A longer term has its description on the next line. */
const WIDEST_TERM = 24;

export async function overview(t: Translator): Promise<string> {
  const commands = [...COMMANDS].map(async ([name, load]): Promise<Row> => [name, t((await load()).summary)]);
  return page([
    t('cli.about'),
    t('cli.usage', { usage: 'septet COMMAND …' }),
    table(t('cli.commands'), await Promise.all(commands)),
    optionTable(GLOBAL_OPTIONS, t),
    t('cli.more-help'),
  ]);
}

export function commandHelp(name: string, command: Command, t: Translator): string {
  return page([
    t(command.summary),
    t('cli.usage', { usage: usageOf(name, command) }),
    optionTable({ ...command.options, ...GLOBAL_OPTIONS }, t),
  ]);
}

function optionTable(options: Readonly<Record<string, Option>>, t: Translator): string {
  const rows = Object.entries(options).map(
    ([name, { short, takes, help }]): Row => [
      `${short ? `-${short}, ` : ''}--${name} ${placeholderOf(takes)}`.trimEnd(),
      t(help),
    ],
  );
  return table(t('cli.options'), rows);
}

function table(title: string, rows: readonly Row[]): string {
  const width = Math.max(0, ...rows.map(([term]) => term.length).filter((length) => length <= WIDEST_TERM));
  const lines = rows.map(([term, meaning]) =>
    term.length > width ? `  ${term}\n  ${' '.repeat(width)}  ${meaning}` : `  ${term.padEnd(width)}  ${meaning}`,
  );
  return [title, ...lines].join('\n');
}

function page(paragraphs: readonly string[]): string {
  return `${paragraphs.join('\n\n')}\n`;
}
