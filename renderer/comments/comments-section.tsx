import { MessageSquarePlus, ThumbsUp, Trash2 } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { groupBy } from '../../core/collections';
import { newComment, setResolved } from '../../core/edits/comment-edits';
import { commentsOn, isBareAgreement, isOpen, stands, subjectKey, threadsOf } from '../../core/project/comments';
import type { Assessment } from '../../core/rules/finding';
import type { CommentSubject, ProjectComment } from '../../schemas/comment';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { isComposing } from '../commands/keys';
import { usePreferences, useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Input, TextArea } from '../ui/fields';
import { Row, Section } from '../ui/section';
import { today } from '../ui/today';
import { CommentList } from './comment-list';
import styles from './comments.module.css';
import { setDraft, useDraftOf } from './drafts';

export const CardComments = ({ card }: { card: Assessment }): ReactNode => (
  <Comments of="card" on={card.requirement.id} />
);

export const ClassComments = ({ projectClass }: { projectClass: ProjectClass }): ReactNode => (
  <Comments of="class" on={projectClass.id} />
);

/** An agreement to an earlier version of a card is listed with the resolved comments, where it says what it was to. */
function standingOf(project: Project, thread: readonly ProjectComment[]): 'open' | 'agreed' | 'resolved' {
  if (thread.some(isOpen)) return 'open';
  return thread.every((each) => stands(project, each)) ? 'agreed' : 'resolved';
}

function Comments(subject: CommentSubject): ReactNode {
  const t = useT();
  const project = useProject();
  const key = subjectKey(subject);
  const threads = groupBy(threadsOf(commentsOn(project, key)), (thread) => standingOf(project, thread));
  const [agreed, resolved] = [threads.get('agreed'), threads.get('resolved')];
  const isWriting = useDraftOf(key) !== undefined;
  const listed = (thread: readonly ProjectComment[]): ReactNode => <Thread key={thread[0]?.id} thread={thread} />;
  const add = (
    <Button small look="quiet" icon={MessageSquarePlus} onClick={() => setDraft(key, '')}>
      {t('comment.add')}
    </Button>
  );
  if (threads.size === 0 && !isWriting) return add;
  return (
    <Section title={t('comment.title')} aside={!isWriting && add}>
      {agreed && (
        <p className={styles.agree}>
          <ThumbsUp aria-hidden /> {t('comment.agreed-by', { names: agreed.flat().map(({ author }) => author) })}
        </p>
      )}
      {threads.get('open')?.map(listed)}
      {isWriting && <CommentForm subject={subject} draftKey={key} />}
      {resolved && (
        <details className={styles.resolved}>
          <summary>{t('comment.resolved', { count: resolved.length })}</summary>
          {resolved.map(listed)}
        </details>
      )}
    </Section>
  );
}

function Thread({ thread }: { thread: readonly ProjectComment[] }): ReactNode {
  const t = useT();
  const [first] = thread;
  const draftKey = `reply to ${first?.id}`;
  const isReplying = useDraftOf(draftKey) !== undefined;
  if (!first) return null;
  const isUnresolved = thread.some(isOpen);
  const deleteButton = (comment: ProjectComment): ReactNode => (
    <IconButton
      small
      icon={Trash2}
      label={t(comment === first && thread.length > 1 ? 'comment.delete-thread' : 'comment.delete')}
      onClick={() => edit({ type: 'remove-comments', ids: [comment.id] })}
    />
  );
  return (
    <div className={styles.thread}>
      <CommentList comments={thread} aside={deleteButton} />
      {isReplying ? (
        <CommentForm subject={first} draftKey={draftKey} replyTo={first.id} />
      ) : (
        <Row>
          <Button small onClick={() => setDraft(draftKey, '')}>
            {t('comment.reply')}
          </Button>
          {!thread.every(isBareAgreement) && (
            <Button small onClick={() => edit(setResolved(thread, isUnresolved))}>
              {t(isUnresolved ? 'comment.resolve' : 'comment.reopen')}
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}

interface FormProps {
  readonly subject: CommentSubject;
  readonly draftKey: string;
  readonly replyTo?: string;
}

function CommentForm({ subject, draftKey, replyTo }: FormProps): ReactNode {
  const t = useT();
  const text = useDraftOf(draftKey) ?? '';
  const author = usePreferences((preferences) => preferences.author);
  // A draft that comes back with its card must not take the keys from the board.
  const [isFresh] = useState(text === '');
  const post = (event: FormEvent): void => {
    event.preventDefault();
    const said = { author: author.trim(), date: today(), text: text.trim(), replyTo };
    if (edit(newComment(currentProject(), subject, said))) setDraft(draftKey, undefined);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') setDraft(draftKey, undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (text.trim()) event.currentTarget.form?.requestSubmit();
  };
  return (
    <form className={styles.form} onSubmit={post}>
      <TextArea
        autoFocus={isFresh}
        aria-label={t('comment.text')}
        placeholder={t('comment.text')}
        value={text}
        onChange={({ target }) => setDraft(draftKey, target.value)}
        onKeyDown={onKeyDown}
      />
      <Input
        required
        pattern=".*\S.*"
        aria-label={t('comment.author')}
        placeholder={t('comment.author')}
        value={author}
        onChange={({ target }) => usePreferences.setState({ author: target.value })}
      />
      <Button onClick={() => setDraft(draftKey, undefined)}>{t('app.cancel')}</Button>
      <Button type="submit" look="primary" disabled={text.trim() === ''}>
        {t('comment.post')}
      </Button>
    </form>
  );
}
