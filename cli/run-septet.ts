import { Refusal } from '../messages/refusal';
import { message, type Translator, translators } from '../messages/translator';
import { version } from '../package.json';
import { languageSchema } from '../schemas/language';
import { callOf } from './call-of';
import type { Command } from './command';
import { COMMANDS } from './command-list';
import { harmless } from './harmless';
import { commandHelp, overview } from './help';
import { GLOBAL_OPTIONS, parseWords } from './parse-words';
import { splitWords } from './split-words';
import type { Terminal } from './terminal';

const STATUS = { fine: 0, failed: 1, error: 2 } as const;

/** Runs one command line and returns its exit status. */
export async function runSeptet(argv: readonly string[], terminal: Terminal): Promise<number> {
  const { options, operands } = splitWords(argv, GLOBAL_OPTIONS);
  const values = new Map(options.map(({ name, value }) => [name, value]));
  const t = translators[languageSchema.catch('en').parse(values.get('lang'))];
  const [name, subject] = operands;
  try {
    if (values.has('version')) await terminal.out(`${version}\n`);
    else if (name?.value === 'help') await terminal.out(await helpOn(subject?.value, t));
    else if (values.has('help')) await terminal.out(await helpOn(name?.value, t));
    else if (name) {
      const command = await commandNamed(name.value);
      const parsed = parseWords(name.value, command, argv.toSpliced(name.index, 1));
      return STATUS[await command.run(callOf(parsed, t, terminal))];
    } else throw new Refusal(message('cli.no-command', { commands: [...COMMANDS.keys()] }));
    return STATUS.fine;
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : message('cli.bug', { error: String(error) });
    terminal.err(`septet: ${harmless(t(reason))}\n`);
    if (process.env.SEPTET_DEBUG && error instanceof Error) terminal.err(`${harmless(error.stack ?? '')}\n`);
    return STATUS.error;
  }
}

function commandNamed(name: string): Promise<Command> {
  const load = COMMANDS.get(name);
  if (!load) throw new Refusal(message('cli.unknown-command', { name, commands: [...COMMANDS.keys()] }));
  return load();
}

async function helpOn(name: string | undefined, t: Translator): Promise<string> {
  return name === undefined ? overview(t) : commandHelp(name, await commandNamed(name), t);
}
