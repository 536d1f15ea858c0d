import { message } from '../../../messages/translator';
import { FACTS, isServerOnly, isUi } from '../../unreal/facts';
import { isNetworked } from '../engine-classes';
import { type CodeClass, type FunctionDefinition, lineageOf, reachedFrom, type Scan, type ScanFinding } from '../scan';

/** The functions that the engine itself calls on a client. */
function clientEntries({ properties, functions }: CodeClass): string[] {
  const received = functions.filter(({ rpc }) => rpc === 'Client' || rpc === 'NetMulticast');
  return [...properties.flatMap(({ notify }) => notify ?? []), ...received.map(({ name }) => `${name}_Implementation`)];
}

/** The functions of a class that run on clients, each mapped to the entry point that reaches it. */
function runOnClients(scan: Scan, codeClass: CodeClass): Map<FunctionDefinition, string | undefined> {
  const facts = codeClass.base && FACTS[codeClass.base];
  if (facts && isServerOnly(facts)) return new Map();
  if (!facts || !isUi(facts)) {
    return reachedFrom([codeClass], lineageOf(scan, codeClass).flatMap(clientEntries), 'unguardedCalls');
  }
  const { definitions } = codeClass;
  const guarded = new Set(
    definitions.flatMap((each) => [...each.calls].filter((one) => !each.unguardedCalls.has(one))),
  );
  const hostOnly = reachedFrom([codeClass], guarded);
  return new Map(definitions.filter((each) => !hostOnly.has(each)).map((each) => [each, undefined]));
}

/** A client has no GameMode, so using it without a check crashes. A game that replicates nothing has no clients yet. */
export function gameModeOnClient(scan: Scan): ScanFinding[] {
  const isOnline = scan.classes.some(isNetworked);
  return scan.classes
    .filter(({ definitions }) => definitions.some(({ blindGameModeUse }) => blindGameModeUse))
    .flatMap((codeClass) =>
      [...runOnClients(scan, codeClass)].flatMap(
        ([{ name: member, file, blindGameModeUse: line }, entry]): ScanFinding[] => {
          if (line === undefined) return [];
          const className = codeClass.name;
          const texts = {
            message: message('code.finding.game-mode', {
              className,
              member,
              entry: entry === member ? undefined : entry,
            }),
            reason: message(isOnline ? 'code.finding.game-mode.reason' : 'code.finding.game-mode.offline'),
          };
          const severity = isOnline ? 'error' : 'info';
          return [{ rule: 'game-mode-on-client', severity, className, member, file, line, ...texts }];
        },
      ),
    );
}
