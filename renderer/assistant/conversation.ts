import { create } from 'zustand';
import type { BriefScope } from '../../core/assistant/brief';
import type { Answer } from '../../core/assistant/read-answer';
import { onOpening } from '../store/project';

interface Conversation {
  readonly scope: BriefScope;
  readonly part: number;
  /** The answer that is not yet taken, and its corrections. */
  readonly answers: readonly Answer[];
  /** The ticks that a person set, by the change's key. */
  readonly ticks: ReadonlyMap<string, boolean>;
}

export const UNANSWERED = { answers: [], ticks: new Map<string, boolean>() };
const START: Conversation = { scope: { of: 'all' }, part: 1, ...UNANSWERED };

/** It outlives the dialog, so that a look at the board loses neither an answer nor the part that is next. */
export const useConversation = create(() => START);

onOpening(() => useConversation.setState(START));
