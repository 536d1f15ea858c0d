import { type ReactNode, useEffect, useMemo } from 'react';
import { analyse } from '../../core/analysis/analyse';
import type { Assessment } from '../../core/rules/finding';
import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { openDialog } from '../store/dialogs';
import { notify } from '../store/notices';
import { useProject } from '../store/project';

/** What a dialog is about, such as a card, a finding or a preview. */
type DialogSubject<Subject> =
  | { find(project: Project): Subject; readonly gone?: never }
  | {
      find(project: Project): Subject | undefined;
      /** Says what no longer fits, once `find` finds nothing. */
      readonly gone: Message;
    };

export function cardSubject(id: string): DialogSubject<Assessment> {
  return { find: (project) => analyse(project).cards.get(id), gone: message('files.gone.card', { id }) };
}

type Render<Subject, Answer> = (subject: Subject, close: (answer?: Answer) => void) => ReactNode;

/**
 * Opens a dialog about a part of the project. The file may be reloaded while it is open, so its subject is found again in
 * every version, and its answer always fits the current project. What was typed stays. If the subject is gone, the dialog
 * is cancelled and a notice says so.
 */
export function openLiveDialog<Subject, Answer>(
  subject: DialogSubject<Subject>,
  render: Render<Subject, Answer>,
): Promise<Answer | undefined> {
  return openDialog<Answer>((close) => <LiveDialog {...subject} render={render} close={close} />);
}

type LiveDialogProps<Subject, Answer> = DialogSubject<Subject> & {
  readonly render: Render<Subject, Answer>;
  close(answer?: Answer): void;
};

function LiveDialog<Subject, Answer>({ find, gone, render, close }: LiveDialogProps<Subject, Answer>): ReactNode {
  const project = useProject();
  const subject = useMemo(() => find(project), [find, project]);
  useEffect(() => {
    if (subject !== undefined) return;
    if (gone) notify(gone, { tone: 'warning' });
    close();
  }, [subject, gone, close]);
  return subject === undefined ? null : render(subject, close);
}
