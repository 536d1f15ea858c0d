import type { Needs } from '../../schemas/needs';
import { type Best, decide } from '../unreal/decision-tree';
import type { Facts, Family } from '../unreal/facts';
import { isPersonal, isViewState, type Placement } from '../unreal/needs';

const INTERCHANGEABLE: readonly (readonly Best[])[] = [
  ['Pawn', 'Character'],
  ['HUD', 'UserWidget'],
  ['GameInstance', 'SaveGame'],
];

type Accepts = (needs: Needs, best: Best | null) => boolean;

const body: Accepts = ({ kind, about, ai, walks }) =>
  kind !== 'input' && (about === 'body' || (about === 'world' && (ai === true || walks !== undefined)));
const screen: Accepts = (needs) => needs.kind === 'display' || (needs.kind !== 'input' && isViewState(needs));
const storage: Accepts = (_needs, best) => best === 'Backend';

/** What experienced teams also put in each class, though the tree would send it elsewhere. */
const ALSO_HOLDS: Readonly<Record<Family, Accepts>> = {
  Pawn: body,
  Character: body,
  Actor: ({ kind, about }) =>
    (kind !== 'input' && (about === 'body' || about === 'world')) || (kind === 'data' && about === 'team'),
  AIController: ({ kind, ai }) => kind !== 'input' && ai === true,
  GameMode: (needs) =>
    needs.kind === 'data'
      ? isPersonal(needs) && needs.seenBy === 'server'
      : (needs.kind === 'rule' || needs.kind === 'action') && needs.about === 'world',
  GameState: (needs) =>
    needs.kind === 'action'
      ? needs.seenBy === 'everyone' && !isPersonal(needs)
      : (needs.kind === 'data' || needs.kind === 'event') && needs.about === 'world',
  // A client owns its PlayerState, so a Client RPC works there as it does on the PlayerController.
  PlayerState: (needs) =>
    needs.kind === 'data'
      ? isPersonal(needs)
      : needs.kind === 'event' && needs.about === 'player' && needs.seenBy === 'owner',
  PlayerController: ({ kind }) => kind === 'display',
  HUD: screen,
  UserWidget: (needs, best) => needs.kind === 'input' || screen(needs, best),
  Backend: ({ seenBy, lasts, about }) => seenBy === 'server' && (lasts === 'forever' || about === 'app'),
  GameInstance: storage,
  SaveGame: storage,
  DataAsset: () => false,
};

const isOfOneActor = (needs: Needs): boolean => isPersonal(needs) || needs.about === 'world';

export const changesAttributes = (needs: Needs): boolean =>
  (needs.kind === 'rule' || needs.kind === 'action') && isOfOneActor(needs);

/** What each class of the Gameplay Ability System is for, whichever actor it lives on. */
const SPECIALTY_HOLDS: Readonly<Record<NonNullable<Facts['specialty']>, (needs: Needs) => boolean>> = {
  abilitySystem: (needs) => isOfOneActor(needs) && needs.kind !== 'display',
  attributes: (needs) => isOfOneActor(needs) && needs.kind !== 'display' && needs.kind !== 'input',
  ability: isOfOneActor,
  effect: changesAttributes,
  cue: ({ kind }) => kind === 'display',
};

/** Whether the class is the tree's answer, or another that no Unreal programmer would question. */
export function isAccepted({ needs, facts, game, inOwnSystem }: Placement): boolean {
  if (facts.specialty) return SPECIALTY_HOLDS[facts.specialty](needs);
  const { best } = decide(needs, game);
  return (
    (!!facts.isAi && needs.about === 'world') ||
    best === facts.family ||
    INTERCHANGEABLE.some((group) => best !== null && group.includes(best) && group.includes(facts.family)) ||
    (needs.kind === 'action' && needs.changedBy === 'client' && facts.clientOwned) ||
    (needs.kind === 'rule' && inOwnSystem) ||
    ALSO_HOLDS[facts.family](needs, best)
  );
}
