import { message } from '../../../messages/translator';
import { FACTS, isBody, isServerOnly } from '../../unreal/facts';
import {
  callersOf,
  declaredNameOf,
  inputHandlersOf,
  type Method,
  methodsOf,
  notifiesOf,
  rpcBodiesOf,
  type Site,
  sitesFrom,
  sitesOf,
} from '../call-graph';
import { isNetworked } from '../engine-classes';
import { type CodeClass, lineageOf, type Scan, type ScanFinding } from '../scan';
import type { ObjectPath } from '../step';

const BY_INDEX = /^GetPlayer(?:Controller|ControllerFromID|Pawn|Character|State|CameraManager)$/;
const FIRST = /^GetFirst(?:Local)?PlayerController$/;
const BODY_OR_STATE = /^(?:Get)?(?:Player)?(?:Pawn|Character|PlayerState)$/;

const STEERS =
  /^(?:SetControlRotation|Add(?:Yaw|Pitch|Roll)Input|(?:Un)?Possess|SetViewTarget\w*|SetIgnore(?:Move|Look)Input|DisableInput|AddMovementInput)$/;
const MOVES_OR_HURTS = /^(?:SetActor(?:Location|Rotation|Transform)\w*|TeleportTo|LaunchCharacter|TakeDamage|Destroy)$/;
const READS_AIM =
  /^(?:GetControlRotation|GetPlayerViewPoint|GetCamera(?:Location|Rotation)|GetHitResultUnder|Deproject)/;
const TAKES_PLAYER =
  /^(?:(?:Simple)?MoveToActor|FindPathToActor\w*|SetFocus|SetValueAsObject|Apply\w*Damage|SetOwner|SetInstigator|RestartPlayer\w*)$/;

const PURSUES = /^(?:(?:Simple)?MoveToLocation|FindPathToLocation\w*|AddMovementInput)$/;

/** The engine's templates keep their single-player samples in these folders, also in a game that goes online. */
const TEMPLATE_SAMPLE = /(?:^|\/)Variant_(?:Combat|Platforming|SideScrolling|Shooter|Horror|Strategy|TwinStick)\//;
const SERVER_EVENT = /^(?:PossessedBy|OnPossess|TakeDamage)$/;
const EVENT_ON_EVERY_MACHINE = /^(?:BeginPlay|Tick|TickComponent|NotifyActor(?:Begin|End)Overlap|NotifyHit)$/;
const COLLISION_EVENT = /^On(?:Component|Actor)(?:BeginOverlap|EndOverlap|Hit)$/;

/** The name of the function with which a path looks up the first player. */
function lookupIn(path: ObjectPath): string | undefined {
  return path.find(({ name, lastArgument }) => FIRST.test(name) || (BY_INDEX.test(name) && lastArgument === '0'))?.name;
}

const changesReplicated = ({ written }: Site): boolean => written?.property.replicated === true;

const locatesPlayerZero = ({ name, receiver }: Site): boolean =>
  name === 'GetActorLocation' && BODY_OR_STATE.test(receiver.at(-1)?.name ?? '') && lookupIn(receiver) !== undefined;

/** Whether a step changes the game for player 0. Updating that player's screen is how a machine serves its viewer. */
function actsOnPlayerZero(site: Site): boolean {
  const { name, receiver, values, rpc, callees } = site;
  if (TAKES_PLAYER.test(name) && values.some(lookupIn)) return true;
  if (locatesPlayerZero(site) && site.method.sites.some((each) => PURSUES.test(each.name))) return true;
  if (!lookupIn(receiver) || rpc === 'Server') return false;
  const isOnBody = BODY_OR_STATE.test(receiver.at(-1)?.name ?? '');
  const inner = sitesFrom(callees, undefined, (each) => each.rpc !== 'Server');
  return (isOnBody && MOVES_OR_HURTS.test(name)) || changesReplicated(site) || inner.some(changesReplicated);
}

const steersPlayerZero = ({ name, receiver }: Site): boolean => STEERS.test(name) && lookupIn(receiver) !== undefined;

/** Whether a step reads or keeps player 0's body, record or aim. */
function consultsPlayerZero({ name, receiver, values, kind }: Site): boolean {
  const isBodyOrState = (path: ObjectPath): boolean =>
    lookupIn(path) !== undefined && path.some((part) => BODY_OR_STATE.test(part.name));
  if (kind === 'write') return values.some(isBodyOrState);
  return isBodyOrState(receiver) || (READS_AIM.test(name) && lookupIn(receiver) !== undefined);
}

const isAi = ({ base, root }: CodeClass): boolean => base === 'AIController' || /^U(?:BT|EnvQuery)/.test(root);
const isForAnyPlayer = ({ guard }: Site): boolean => !guard.isLocal && !guard.picksPlayer;

/** The steps that the server runs and clients do not. */
function serverSitesFrom(entries: readonly Method[]): Site[] {
  return sitesFrom(
    entries,
    (site) => isForAnyPlayer(site) && (site.guard.side ?? 'server') === 'server',
    ({ rpc }) => rpc !== 'Client' && rpc !== 'NetMulticast',
  );
}

function wrongOnServer(scan: Scan): Site[] {
  const methods = methodsOf(scan);
  const guarded = sitesOf(scan).filter((site) => site.guard.side === 'server' && isForAnyPlayer(site));
  const forOnePlayer = serverSitesFrom([
    ...rpcBodiesOf(scan, 'Server'),
    ...methods.filter(({ holder, definition }) => isAi(holder) || SERVER_EVENT.test(definition.name)),
  ]);
  const forTheMatch = serverSitesFrom([
    ...methods.filter(({ holder: { base } }) => base && isServerOnly(FACTS[base])),
    ...guarded.flatMap(({ rpc, callees }) => (rpc ? [] : callees)),
  ]);
  // The host calls a notify, or the work of one, to serve its own screen as each client does.
  const shared = new Set(sitesFrom(notifiesOf(scan)));
  const isCommanded = (site: Site): boolean =>
    actsOnPlayerZero(site) ||
    steersPlayerZero(site) ||
    (site.rpc === 'Client' && lookupIn(site.receiver) !== undefined);
  return [
    ...forOnePlayer.filter(consultsPlayerZero),
    ...forTheMatch.filter(locatesPlayerZero),
    ...[...forOnePlayer, ...forTheMatch, ...guarded].filter(isCommanded),
  ].filter((site) => !shared.has(site));
}

/** Whether each player has an instance of this class, which should then steer its own player. */
function belongsToPlayer(scan: Scan, holder: CodeClass): boolean {
  const facts = holder.base && FACTS[holder.base];
  if (!facts) return false;
  if (!isBody(facts)) return facts.livesWithOwner === true || holder.base === 'PlayerState';
  return lineageOf(scan, holder).some((each) => inputHandlersOf(scan).some((handler) => handler.holder === each));
}

function wrongOnEveryMachine(scan: Scan): Site[] {
  const collisions = sitesOf(scan).filter(({ receiver }) => COLLISION_EVENT.test(receiver.at(-1)?.name ?? ''));
  const entries = [
    ...methodsOf(scan).filter(({ definition }) => EVENT_ON_EVERY_MACHINE.test(definition.name)),
    ...rpcBodiesOf(scan, 'NetMulticast'),
    ...collisions.flatMap(({ callbacks }) => callbacks),
  ];
  return sitesFrom(
    entries,
    (site) => isForAnyPlayer(site) && !site.guard.side,
    ({ rpc }) => rpc !== 'Client' && rpc !== 'Server',
  ).filter((site) => actsOnPlayerZero(site) || (steersPlayerZero(site) && belongsToPlayer(scan, site.method.holder)));
}

/** With players who share a screen, even a Pawn's own input may be a second player's. */
function steeredByPlayers(scan: Scan): Site[] {
  return sitesOf(scan).filter(
    (site) => steersPlayerZero(site) && !site.guard.picksPlayer && belongsToPlayer(scan, site.method.holder),
  );
}

/** Player 0 is the right one only in code that serves the one person at this machine. */
export function playerZero(scan: Scan): ScanFinding[] {
  // Marketplace content replicates whether or not the game does.
  const isOnline = scan.classes.some((each) => isNetworked(each) && !each.asset?.pack);
  const sharesScreen = sitesOf(scan).some(({ name }) => /^Create(?:Local)?Player$/.test(name));
  const steered = steeredByPlayers(scan);
  const runOnClient = new Set([...inputHandlersOf(scan), ...notifiesOf(scan), ...rpcBodiesOf(scan, 'Client')]);
  const isLeftToBlueprints = ({ method, guard }: Site): boolean =>
    !guard.isLocal &&
    method.holder.base === 'ActorComponent' &&
    !EVENT_ON_EVERY_MACHINE.test(method.definition.name) &&
    !callersOf(scan).has(method) &&
    !runOnClient.has(method);
  const groups = [
    ['server', isOnline ? wrongOnServer(scan) : []],
    ['everywhere', isOnline ? wrongOnEveryMachine(scan) : []],
    ['everywhere', sharesScreen ? steered : []],
    ['unproven', steered.filter(isLeftToBlueprints)],
  ] as const;

  const findings = new Map<Method, ScanFinding>();
  for (const [why, sites] of groups) {
    for (const { method, receiver, values, line } of sites) {
      if (findings.has(method) || TEMPLATE_SAMPLE.test(method.definition.file)) continue;
      const at = { className: method.holder.name, member: declaredNameOf(method) };
      const lookup = lookupIn([receiver, ...values].flat()) ?? '';
      findings.set(method, {
        rule: 'player-zero',
        severity: why === 'unproven' ? 'info' : 'warning',
        ...at,
        file: method.definition.file,
        line,
        message: message('code.finding.player-zero', { ...at, lookup }),
        reason: message(`code.finding.player-zero.${why}`),
      });
    }
  }
  return [...findings.values()];
}
