import { features } from '../app/features';
import { attempt } from '../store/notices';
import { commitDraft } from '../ui/use-draft';
import { type Command, isAvailable } from './command';
import type { CommandId } from './command-id';
import { notePressed } from './repeat-guard';

export function commandById(id: CommandId): Command | undefined {
  return features.commands.find((each) => each.id === id);
}

/** What is being typed is committed first, so that Save in the middle of a word saves the word. */
export function runCommand(id: CommandId): void {
  commitDraft();
  const command = commandById(id);
  if (!command || !isAvailable(command)) return;
  notePressed(command);
  void attempt(() => command.perform());
}
