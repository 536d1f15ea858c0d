export const duties = {
  'duty.clear-on-respawn': 'Reset it by hand at every respawn.',
  'duty.clear-on-new-match': 'Reset it by hand when a match starts.',
  'duty.save-to-slot': 'Write it to a save slot. Keep ids, not actor pointers.',
  'duty.copy-properties': 'Copy it in CopyProperties, or the new PlayerState starts without it.',
  'duty.server-travel':
    'Set bUseSeamlessTravel and change maps with ServerTravel: Open Level loses it. Play In Editor also needs net.AllowPIESeamlessTravel=1.',
  'duty.rebind-on-possess': 'Bind to the body again whenever the player’s body changes.',
  'duty.replicate':
    'Make it a Replicated property, never a Multicast, which late joiners miss. In C++, call its RepNotify on the server too, or the host’s UI does not update. For a countdown, send the end time once.',
  'duty.owner-only': 'Replicate it with COND_OwnerOnly. An Actor also needs SetOwner on pickup and on drop.',
  'duty.team-only': 'There is no team condition: keep it on an actor that is relevant to that team alone.',
  'duty.keep-unreplicated': 'Do not replicate it: clients must not learn it.',
  'duty.always-relevant': 'Set bAlwaysRelevant on the actor, or the screen goes stale out of range.',
  'duty.multicast': 'Send it as a Multicast, reliable only if missing it matters. Late joiners never get it.',
  'duty.client-rpc':
    'Send it as a Client RPC, reliable only if missing it matters. For a team, or from a class that no client owns, go through each receiver’s PlayerController.',
  'duty.clear-in-reset': 'Clear it in Reset, or seamless travel copies it into the next match.',
  'duty.raise-update-rate': 'Raise NetUpdateFrequency: a PlayerState is sent once a second by default.',
  'duty.server-rpc':
    'Use a Run on Server event (Server RPC) that checks the request. On a Pawn it works only while possessed.',
  'duty.request-via-controller': 'Put the Server RPC on PlayerController: the client does not own this actor.',
  'duty.authority-only': 'Run it only where HasAuthority is true.',
  'duty.local-only': 'Run it for the local player only.',
  'duty.wait-for-arrival': 'What it reads may arrive after the widget is built: update the widget from its RepNotify.',
  'duty.init-ability-actor-info':
    'Call InitAbilityActorInfo at each possession: in PossessedBy on the server, and in OnRep_PlayerState on the client.',
  'duty.find-the-player':
    'Reach that player through a reference: the instigator, the target, or an entry of PlayerArray. Never use player 0, who is someone else on a server or in split screen.',
};
