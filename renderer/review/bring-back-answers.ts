import { hasOpenComments } from '../../core/project/comments';
import { bringIn } from '../../core/review/plan-answers';
import { readAnswers } from '../../formats/review/read-answers';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { NamedBytes } from '../../schemas/files';
import { notify } from '../store/notices';
import { edit, hasProject, notifyOfStep } from '../store/project';
import { showView } from '../store/view';
import { previewAnswers, type ReturnedFile } from './answers-preview';
import { useMeeting } from './meeting';

function read(file: NamedBytes): ReturnedFile {
  try {
    return { name: file.name, answers: readAnswers(file) };
  } catch (error) {
    if (error instanceof UserError) return { name: file.name, error: error.reason };
    throw error;
  }
}

/** Previews reviewers' files together. If the user agrees, their answers become comments and the next agenda. */
export async function bringBackAnswers(given: readonly NamedBytes[]): Promise<void> {
  if (given.length === 0) return;
  if (!hasProject()) return notify(message('answers.no-project'), { tone: 'warning' });
  const accepted = await previewAnswers(given.map(read));
  if (!accepted) return;
  const { plan, alsoAgree } = accepted;
  if (!edit(bringIn(plan, alsoAgree))) return;
  const count = [...plan.outcomes.keys()].filter((key) => hasOpenComments(plan.after, key)).length;
  notifyOfStep(message('answers.done', { count }));
  useMeeting.setState({ order: 'comments', shownReviewId: undefined });
  showView('review');
}
