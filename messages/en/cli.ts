import { cliReports } from './cli-reports';

interface Commands {
  commands: readonly string[];
}

export const cli = {
  ...cliReports,
  'cli.about': 'Septet places the requirements of a game design on Unreal’s gameplay framework classes.',
  'cli.usage': ({ usage }: { usage: string }) => `Usage: ${usage}`,
  'cli.commands': 'Commands:',
  'cli.options': 'Options:',
  'cli.more-help':
    '“septet COMMAND --help” lists a command’s options.\nExit status: 0 fine, 1 errors or conflicts found, 2 bad input or usage.',
  'cli.option.lang': 'The language of the output (en unless given)',
  'cli.option.help': 'Show this help',
  'cli.option.version': 'Show the version',
  'cli.option.output': 'Write to this file instead of standard output',
  'cli.option.json': 'Give JSON, for a program to read',

  'cli.no-command': ({ commands }: Commands) => `Name a command: ${commands.join(', ')}. See “septet --help”.`,
  'cli.unknown-command': ({ name, commands }: Commands & { name: string }) =>
    `There is no command “${name}”. The commands are ${commands.join(', ')}.`,
  'cli.unknown-option': ({ command, option }: { command: string; option: string }) =>
    `“${command}” has no option ${option}. See “septet ${command} --help”.`,
  'cli.flag-with-value': ({ option }: { option: string }) => `${option} takes no value.`,
  'cli.missing-value': ({ option, takes }: { option: string; takes: string }) =>
    `${option} needs a value: ${option} ${takes}`,
  'cli.bad-choice': ({ option, value, choices }: { option: string; value: string; choices: readonly string[] }) =>
    `${option} cannot be “${value}”. Choose from ${choices.join(', ')}.`,
  'cli.missing': ({ what, usage }: { what: string; usage: string }) => `${what} is missing. Usage: ${usage}`,
  'cli.extra-word': ({ word, usage }: { word: string; usage: string }) =>
    `“${word}” is an unexpected argument. Put quotes around anything with a space in it. Usage: ${usage}`,
  'cli.binary-to-terminal': 'This output is not text. Name a file for it with -o.',
  'cli.output-is-input': ({ path }: { path: string }) =>
    `The output would replace ${path}, which this command reads. Name another file with -o.`,
  'cli.bug': ({ error }: { error: string }) =>
    `Septet itself failed (${error}). Run it with SEPTET_DEBUG=1 for the details that a bug report needs.`,
};
