import { message, type Translator, translators } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { version } from '../package.json';
import { languageSchema } from '../schemas/language';
import { assertNotAnInput } from './assert-not-an-input';
import type { CliCommand, CliOption, CommandContext } from './command';
import { reasonOf } from './command';
import { GLOBAL_OPTIONS, type ParsedArgv, parseArgv, placeholderOf, splitArgv, usageOf } from './parse-argv';
import { escapeControls, oneLine, type Terminal } from './terminal';

const modules = import.meta.glob<CliCommand>(['./commands/*.ts', '!./commands/*.test.ts'], { import: 'command' });

/** The commands by name. A command's module is loaded only when it is needed. */
export const COMMANDS: ReadonlyMap<string, () => Promise<CliCommand>> = new Map(
  Object.entries(modules).map(([path, load]) => [path.slice('./commands/'.length, -'.ts'.length), load]),
);

const STATUS = { fine: 0, failed: 1, error: 2 } as const;

/** Runs one command line and returns its exit status. */
export async function runSeptet(argv: readonly string[], terminal: Terminal): Promise<number> {
  const { options, operands } = splitArgv(argv, GLOBAL_OPTIONS);
  const values = new Map(options.map(({ name, value }) => [name, value]));
  const t = translators[languageSchema.catch('en').parse(values.get('lang'))];
  const [name, subject] = operands;
  try {
    if (values.has('version')) await terminal.out(`${version}\n`);
    else if (name?.value === 'help') await terminal.out(await helpOn(subject?.value, t));
    else if (values.has('help')) await terminal.out(await helpOn(name?.value, t));
    else if (name) {
      const command = await commandNamed(name.value);
      const parsed = parseArgv(name.value, command, argv.toSpliced(name.index, 1));
      return STATUS[await command.run(commandContext(parsed, t, terminal))];
    } else throw new UserError(message('cli.no-command', { commands: [...COMMANDS.keys()] }));
    return STATUS.fine;
  } catch (error) {
    terminal.err(`septet: ${escapeControls(t(reasonOf(error)))}\n`);
    if (process.env.SEPTET_DEBUG && error instanceof Error) terminal.err(`${escapeControls(error.stack ?? '')}\n`);
    return STATUS.error;
  }
}

function commandNamed(name: string): Promise<CliCommand> {
  const load = COMMANDS.get(name);
  if (!load) throw new UserError(message('cli.unknown-command', { name, commands: [...COMMANDS.keys()] }));
  return load();
}

async function helpOn(name: string | undefined, t: Translator): Promise<string> {
  return name === undefined ? overview(t) : commandHelp(name, await commandNamed(name), t);
}

const textOf = (lines: readonly string[]): string => escapeControls(lines.map((line) => `${oneLine(line)}\n`).join(''));

function commandContext({ operands, options }: ParsedArgv, t: Translator, terminal: Terminal): CommandContext {
  const write = async (contents: string | Uint8Array): Promise<void> => {
    const path = options.get('output');
    if (path !== undefined && path !== '-') return save(path, contents, [...operands.values()].flat());
    if (!terminal.isInteractive) return terminal.out(contents);
    if (typeof contents !== 'string') throw new UserError(message('cli.binary-to-terminal'));
    return terminal.out(escapeControls(contents.replaceAll('\r\n', '\n')));
  };
  return {
    t,
    operand: (name) => operands.get(name)?.[0] ?? '',
    operands: (name) => operands.get(name) ?? [],
    flag: (name) => options.has(name),
    option: (name) => options.get(name),
    choice: (name, choices) => choices.find((choice) => choice === options.get(name)),
    print: (lines) => write(textOf(lines)),
    printToTerminal: (lines) => terminal.out(textOf(lines)),
    printJson: (value) => write(`${escapeControls(JSON.stringify(value, null, 2))}\n`),
    write,
    note: (remark) => terminal.err(`${escapeControls(oneLine(typeof remark === 'string' ? remark : t(remark)))}\n`),
  };
}

async function save(path: string, contents: string | Uint8Array, inputs: readonly string[]): Promise<void> {
  await assertNotAnInput(path, inputs);
  const { saveFile } = await import('../disk/save-file');
  await saveFile(path, contents);
}

type HelpRow = readonly [term: string, meaning: string];

/** A longer term has its description on the next line. */
const WIDEST_TERM = 24;

async function overview(t: Translator): Promise<string> {
  const commands = [...COMMANDS].map(async ([name, load]): Promise<HelpRow> => [name, t((await load()).summary)]);
  return page([
    t('cli.about'),
    t('cli.usage', { usage: 'septet COMMAND …' }),
    table(t('cli.commands'), await Promise.all(commands)),
    optionTable(GLOBAL_OPTIONS, t),
    t('cli.more-help'),
  ]);
}

function commandHelp(name: string, command: CliCommand, t: Translator): string {
  return page([
    t(command.summary),
    t('cli.usage', { usage: usageOf(name, command) }),
    optionTable({ ...command.options, ...GLOBAL_OPTIONS }, t),
  ]);
}

function optionTable(options: Readonly<Record<string, CliOption>>, t: Translator): string {
  const rows = Object.entries(options).map(
    ([name, { short, takes, help }]): HelpRow => [
      `${short ? `-${short}, ` : ''}--${name} ${placeholderOf(takes)}`.trimEnd(),
      t(help),
    ],
  );
  return table(t('cli.options'), rows);
}

function table(title: string, rows: readonly HelpRow[]): string {
  const width = Math.max(0, ...rows.map(([term]) => term.length).filter((length) => length <= WIDEST_TERM));
  const lines = rows.map(([term, meaning]) =>
    term.length > width ? `  ${term}\n  ${' '.repeat(width)}  ${meaning}` : `  ${term.padEnd(width)}  ${meaning}`,
  );
  return [title, ...lines].join('\n');
}

function page(paragraphs: readonly string[]): string {
  return `${paragraphs.join('\n\n')}\n`;
}
