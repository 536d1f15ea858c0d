import { clsx } from 'clsx';
import { ArrowRightLeft, type LucideIcon, MessageCircleWarning, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { changesSince, currentName, describeStance } from '../../core/project/comments';
import type { ProjectComment, Stance } from '../../schemas/comment';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import styles from './comments.module.css';

interface Props {
  readonly comments: readonly ProjectComment[];
  /** What stands at the end of a comment's first line. */
  aside?(comment: ProjectComment): ReactNode;
}

/** Who said what, and what they saw if that has changed since. */
export function CommentList({ comments, aside }: Props): ReactNode {
  return (
    <ul className={styles.list}>
      {comments.map((comment) => (
        <li key={comment.id} className={clsx(comment.replyTo !== undefined && styles.reply)}>
          <div className={styles.byline}>
            <strong>{comment.author}</strong>
            <StanceLabel comment={comment} />
            <time>{comment.date}</time>
            {aside?.(comment)}
          </div>
          {comment.text && <p className={styles.text}>{comment.text}</p>}
          <SeenThen comment={comment} />
        </li>
      ))}
    </ul>
  );
}

const ICONS: Readonly<Record<Stance, LucideIcon>> = {
  agree: ThumbsUp,
  dispute: MessageCircleWarning,
  propose: ArrowRightLeft,
};

function StanceLabel({ comment }: { comment: ProjectComment }): ReactNode {
  const t = useT();
  const label = useProject((project) => describeStance(project, comment, t));
  if (!comment.stance) return null;
  const Icon = ICONS[comment.stance];
  return (
    <span className={styles[comment.stance]}>
      <Icon aria-hidden /> {label}
    </span>
  );
}

function SeenThen({ comment }: { comment: ProjectComment }): ReactNode {
  const t = useT();
  const project = useProject();
  const { quote = '', seenIn } = comment;
  const changes = changesSince(project, comment);
  const sentences = [
    changes.includes('moved') && t('comment.since.moved', { name: seenIn && currentName(project, seenIn) }),
    changes.includes('reworded') && t('comment.since.reworded', { quote }),
  ].filter(Boolean);
  return sentences.length > 0 && <p className={styles.then}>{sentences.join(' ')}</p>;
}
