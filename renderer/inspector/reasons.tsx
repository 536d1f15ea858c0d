import { type ReactNode, useMemo } from 'react';
import { suggestionFor } from '../../core/analysis/suggest';
import { whyNotOthers } from '../../core/analysis/verdict';
import type { Assessment } from '../../core/rules/finding';
import { holdersOf } from '../../core/rules/read-card';
import { targetLabel } from '../../core/rules/suggestion';
import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { ClassName, ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import styles from './inspector.module.css';

/** Shows the path through the decision tree that led to the suggestion. */
export function Why({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const { answer, sure, guess } = card;
  const { best, path } = answer;
  const project = useProject();
  const suggestion = suggestionFor(project, card, useChosenMap());
  if (suggestion?.reason && !card.convention) {
    return (
      <Section
        title={t('why.title', targetLabel(project, suggestion.target))}
        aside={!suggestion.sure && t('needs.unsure')}
      >
        <p>{t(suggestion.reason)}</p>
      </Section>
    );
  }
  if (best === null) {
    return (
      <Section title={t('why.unknown')}>
        <Hint>{t(`why.${guess.nature === 'vague' || guess.nature === 'other' ? guess.nature : 'unknown.hint'}`)}</Hint>
      </Section>
    );
  }
  return (
    <Section
      title={best === 'split' ? t('why.split') : t('why.title', { name: best })}
      aside={!sure && t('needs.unsure')}
    >
      <p>
        {path.map((step) => `${t(`step.${step}`)} → `).join('')}
        {best === 'split' ? t('suggestion.split') : <ClassName base={best} />}
      </p>
    </Section>
  );
}

/** A base stands for its classes only if the verdict holds for all of them. A zombie's is not every Character's. */
function labelsOf(project: Project, classes: readonly ProjectClass[]): [string, Base][] {
  const standsForAll = (base: Base): boolean =>
    project.classes.every((each) => each.base !== base || classes.includes(each));
  return [...new Map(classes.map(({ base, name }) => [standsForAll(base) ? base : name, base]))];
}

export function WhyNot({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  // A verdict rests on the card and the classes, so other edits need not ask for forty of them again.
  const holders = useProject(holdersOf);
  const project = useMemo(currentProject, [holders, card]);
  const rejections = useMemo(
    () => (card.answer.best === null ? [] : whyNotOthers(project, card).filter(({ verdict }) => !verdict.isUnrelated)),
    [project, card],
  );
  if (rejections.length === 0) return null;
  return (
    <Section title={t('why.not-others')}>
      <dl className={styles.rejections}>
        {rejections.map(({ classes, verdict }) => (
          <div key={classes[0]?.id}>
            <dt>
              <ToneIcon tone={verdict.tone} />
              {labelsOf(project, classes).map(([label, base]) => (
                <ClassName key={label} base={base}>
                  {label}
                </ClassName>
              ))}
            </dt>
            <dd>{t(verdict.reason)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
