interface Member {
  className: string;
  member: string;
}

export const codeScan = {
  'code.skipped.too-large': ({ megabytes }: { megabytes: number }) => `It is larger than ${megabytes} MB.`,
  'code.skipped.binary': 'It is not text.',
  'code.skipped.unbalanced': 'Its braces do not match, so part of it may have been missed.',

  'code.fault.never-sent': ({ className, member }: Member) =>
    `${className}::${member} is marked as replicated, but no other machine will ever receive it.`,
  'code.fault.never-sent.reason': ({ base }: { base: string }) =>
    `The engine never sends a ${base} over the network. Keep the value on the GameState or a PlayerState.`,
  'code.fault.unregistered': ({ className, member }: Member) =>
    `${className}::${member} is marked as replicated, but GetLifetimeReplicatedProps does not register it.`,
  'code.fault.unregistered.reason':
    'Depending on the engine’s version and settings, it is never sent, or sent to everyone. Add its DOREPLIFETIME line.',
  'code.fault.no-owner': ({ className, member }: Member) =>
    `${className}::${member} is a Server RPC, but a client’s call will never reach the server.`,
  'code.fault.no-owner.reason': ({ base }: { base: string }) =>
    `Only the client that owns an actor can call its Server RPCs, and no client owns a ${base}. Move it to the PlayerController.`,
  'code.fault.mismatched': (pair: { mode: string; modeBase: string; state: string; stateBase: string }) =>
    `${pair.mode} is a ${pair.modeBase}, but its GameStateClass, ${pair.state}, is a ${pair.stateBase}.`,
  'code.fault.mismatched.reason':
    'GameMode goes with GameState, and GameModeBase with GameStateBase. Mixed, the match does not start properly on clients.',
  'code.fault.game-mode': ({ className, member, entry }: Member & { entry?: string }) =>
    `${className}::${member} uses the GameMode without a check, and runs on clients${entry ? ` through ${entry}` : ''}.`,
  'code.fault.game-mode.reason':
    'Only the server has a GameMode. On a client the pointer is null and the game crashes. Read the GameState instead.',
  'code.fault.game-mode.offline':
    'Fine today, since nothing here replicates. The day this goes online, the pointer is null on every client.',
};
