import type { ReactNode } from 'react';
import { passageOf } from '../../core/cards/passage';
import type { Requirement } from '../../schemas/requirement';
import { useProject } from '../store/project';
import styles from './inspector.module.css';

const CONTEXT = 70;

/** Where in its document a card came from, with the words around it. */
export function Passage({ requirement }: { requirement: Requirement }): ReactNode {
  const passage = passageOf(useProject(), requirement);
  if (!passage) return null;
  const { documentName, headings, before, text, after } = passage;
  const addsNothing = !before.trim() && !after.trim() && requirement.text.includes(text);
  return (
    <blockquote className={styles.passage}>
      <cite>{[documentName, ...headings].join(' › ')}</cite>
      {!addsNothing && (
        <p>
          {before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before}
          <mark>{text}</mark>
          {after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after}
        </p>
      )}
    </blockquote>
  );
}
