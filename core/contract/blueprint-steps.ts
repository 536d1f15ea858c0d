import { type Message, message } from '../../messages/translator';
import type { DutyId } from '../unreal/duties';

const DUTIES_WITH_STEP = [
  'replicate',
  'owner-only',
  'keep-unreplicated',
  'always-relevant',
  'raise-update-rate',
  'copy-properties',
  'clear-in-reset',
  'server-rpc',
  'client-rpc',
  'multicast',
  'authority-only',
] as const satisfies readonly DutyId[];

/** A duty in the words of the Blueprint editor, if it is a setting or a node there. */
export function blueprintStepOf(duty: DutyId): Message | undefined {
  const id = DUTIES_WITH_STEP.find((each) => each === duty);
  return id && message(`blueprint.step.${id}`);
}
