import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { commentsOn, isOpen, subjectKey } from '../../core/project/comments';
import type { CommentSubject } from '../../schemas/comment';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import styles from './comments.module.css';

/** Marks a card or a class that has open comments. */
export function CommentMark(subject: CommentSubject): ReactNode {
  const t = useT();
  const count = useProject((project) => commentsOn(project, subjectKey(subject)).filter(isOpen).length);
  if (count === 0) return null;
  const label = t('comment.open', { count });
  return (
    <MessageSquareText role="img" aria-label={label} className={styles.mark}>
      <title>{label}</title>
    </MessageSquareText>
  );
}
