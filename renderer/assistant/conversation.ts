import { dequal } from 'dequal';
import { create } from 'zustand';
import type { BriefScope } from '../../core/assistant/brief';
import type { Answer } from '../../core/assistant/read-answer';
import { isSameButForNextId } from '../../core/edits/history';
import type { Project } from '../../schemas/project';
import { onOpening, useProjectStore } from '../store/project';

interface Conversation {
  readonly scope: BriefScope;
  readonly part: number;
  /** The answer that is not yet taken, and its corrections. */
  readonly answers: readonly Answer[];
  /** The ticks that a person set, by the change's key. */
  readonly ticks: ReadonlyMap<string, boolean>;
  /** The versions before and after each answer that was taken, with the part that was next in each. */
  readonly milestones: readonly { readonly project: Project; readonly scope: BriefScope; readonly part: number }[];
}

export const UNANSWERED = { answers: [], ticks: new Map<string, boolean>() };
const START: Conversation = { scope: { of: 'all' }, part: 1, milestones: [], ...UNANSWERED };

/** It outlives the dialog, so that a look at the board loses neither an answer nor the part that is next. */
export const useConversation = create(() => START);

onOpening(() => useConversation.setState(START));

// A part whose answer is undone is the next one again, or the part after it would be asked without its classes.
useProjectStore.subscribe(({ project }, last) => {
  const { scope, answers, milestones } = useConversation.getState();
  if (project === last.project || answers.length > 0) return;
  const reached = milestones.findLast((each) => isSameButForNextId(project, each.project) && dequal(each.scope, scope));
  if (reached) useConversation.setState({ part: reached.part });
});
