import { type ReactNode, useMemo, useState } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { verdictOn } from '../../core/analysis/verdict';
import { groupBy, toggled } from '../../core/collections';
import { classById } from '../../core/project/classes';
import { commentsOn, personKey, quotationOf, standingComments, subjectText } from '../../core/project/comments';
import {
  ANSWER_FATES,
  type AnswerFate,
  type AnswersOutcome,
  type AnswersPlan,
  OUTCOMES,
  planAnswers,
} from '../../core/review/plan-answers';
import { isOfProject } from '../../core/review/same-project';
import type { Message } from '../../messages/translator';
import type { AnswersFile } from '../../schemas/answers';
import type { ProjectComment } from '../../schemas/comment';
import type { Project } from '../../schemas/project';
import { CommentList } from '../comments/comment-list';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Empty } from '../ui/empty';
import { Checkbox } from '../ui/fields';
import { Chip, ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { WindowedList } from '../ui/windowed-list';
import styles from './answers-preview.module.css';

export type ReturnedFile = { readonly name: string } & (
  | { readonly answers: AnswersFile; readonly error?: never }
  | { readonly answers?: never; readonly error: Message }
);

interface AcceptedAnswers {
  readonly plan: AnswersPlan;
  readonly alsoAgree: boolean;
}

export function previewAnswers(files: readonly ReturnedFile[]): Promise<AcceptedAnswers | undefined> {
  return openDialog<AcceptedAnswers>((close) => <AnswersPreview files={files} close={close} />);
}

interface Props {
  readonly files: readonly ReturnedFile[];
  close(accepted?: AcceptedAnswers): void;
}

/** The project may be reloaded while this is open, so the answers are always planned against the current one. */
function AnswersPreview({ files, close }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const [forced, setForced] = useState<ReadonlySet<AnswersFile>>(new Set());
  const [alsoAgree, setAlsoAgree] = useState(false);
  const plan = useMemo(() => {
    const readable = files.flatMap(({ answers }) => answers ?? []);
    return planAnswers(
      project,
      readable.filter((each) => forced.has(each) || isOfProject(project, each)),
    );
  }, [project, files, forced]);
  const byPerson = groupBy(plan.fates.keys(), ({ reviewer }) => personKey(reviewer));
  const hasNews = plan.edits.length > 0;
  return (
    <Dialog
      title={t('answers.title')}
      size="large"
      onSubmit={() => hasNews && close({ plan, alsoAgree })}
      actions={
        <>
          {plan.agreeable.length > 0 && (
            <Checkbox className={styles.alsoAgree} checked={alsoAgree} onChange={setAlsoAgree}>
              {t('answers.also-agree', { count: plan.agreeable.length })}
            </Checkbox>
          )}
          <Button onClick={() => close()}>{t(hasNews ? 'app.cancel' : 'app.close')}</Button>
          {hasNews && (
            <Button autoFocus look="primary" type="submit">
              {t('answers.bring-in')}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.layout}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
        <ul className={styles.files} tabIndex={0} aria-label={t('answers.files')}>
          {files.map(({ name, answers, error }, index) => (
            <li key={index}>
              {answers && <strong>{answers.reviewer}</strong>}
              <Hint>{name}</Hint>
              {error && <Remark tone="error">{t(error)}</Remark>}
              {answers && <Fates fates={plan.fates.get(answers)} />}
              {answers && plan.fates.has(answers) && byPerson.get(personKey(answers.reviewer))?.length !== 1 && (
                <Remark tone="info">{t('answers.same-person')}</Remark>
              )}
              {answers && !isOfProject(project, answers) && (
                <>
                  <Remark tone="warning">{t('answers.other-project', { name: answers.project })}</Remark>
                  <Checkbox checked={forced.has(answers)} onChange={() => setForced(toggled(forced, answers))}>
                    {t('answers.force')}
                  </Checkbox>
                </>
              )}
            </li>
          ))}
        </ul>
        <Outcomes plan={plan} />
      </div>
    </Dialog>
  );
}

function Remark({ tone, children }: { tone: 'error' | 'warning' | 'info'; children: string }): ReactNode {
  return (
    <p>
      <ToneIcon tone={tone} /> {children}
    </p>
  );
}

function Fates({ fates }: { fates?: readonly AnswerFate[] }): ReactNode {
  const t = useT();
  if (!fates) return null;
  const byFate = groupBy(fates, (fate) => fate);
  const counts = ANSWER_FATES.flatMap((fate) => {
    const count = byFate.get(fate)?.length;
    return count ? t(`answers.fate.${fate}`, { count }) : [];
  });
  return <p>{counts.join(' · ') || t('answers.empty')}</p>;
}

type OutcomeRow = { readonly outcome: AnswersOutcome } & ({ readonly count: number } | { readonly key: string });

function Outcomes({ plan: { outcomes, after } }: { plan: AnswersPlan }): ReactNode {
  const t = useT();
  const rows = useMemo(() => {
    const keys = groupBy(outcomes.keys(), (key) => outcomes.get(key));
    return OUTCOMES.flatMap((outcome): OutcomeRow[] => {
      const own = keys.get(outcome);
      return own ? [{ outcome, count: own.length }, ...own.map((key) => ({ outcome, key }))] : [];
    });
  }, [outcomes]);
  if (rows.length === 0) return <Empty title={t('answers.nothing-new')} />;
  return (
    <WindowedList
      items={rows}
      rowHeight={60}
      keyOf={(row) => ('key' in row ? `${row.outcome} ${row.key}` : row.outcome)}
      tabIndex={0}
    >
      {(row) =>
        'key' in row ? (
          <SubjectRow project={after} subjectKey={row.key} outcome={row.outcome} />
        ) : (
          <h3 className={styles.heading}>{`${t(`answers.outcome.${row.outcome}`)} (${row.count})`}</h3>
        )
      }
    </WindowedList>
  );
}

interface SubjectRowProps {
  readonly project: Project;
  readonly subjectKey: string;
  readonly outcome: AnswersOutcome;
}

function SubjectRow({ project, subjectKey, outcome }: SubjectRowProps): ReactNode {
  const t = useT();
  const all = commentsOn(project, subjectKey);
  const [subject] = all;
  if (!subject) return null;
  const now = quotationOf(project, subject);
  const comments = now ? standingComments(project, subjectKey) : all;
  const isCard = subject.of === 'card';
  return (
    <div className={styles.subject} data-requirement={isCard ? subject.on : undefined} data-outcome={outcome}>
      <div>
        <p>{subjectText(project, subjectKey)}</p>
        <Hint>
          {[isCard ? subject.on : t('comment.a-class'), now?.seenIn?.name].filter(Boolean).join(' · ')}{' '}
          {!now && <Chip>{t('comment.since.gone')}</Chip>}
        </Hint>
      </div>
      {outcome === 'agreed' ? (
        <p>{t('comment.agreed-by', { names: [...new Set(comments.map(({ author }) => author))] })}</p>
      ) : (
        <CommentList comments={comments} aside={(comment) => <ProposalVerdict comment={comment} />} />
      )}
    </div>
  );
}

/** The verdict is worked out again here. Nothing that a file says of it is believed. */
function ProposalVerdict({ comment: { on, proposed } }: { comment: ProjectComment }): ReactNode {
  const t = useT();
  const project = useProject();
  const [card, projectClass] = [analyse(project).cards.get(on), classById(project, proposed?.id)];
  if (!card || !proposed) return null;
  if (!projectClass) return <Chip>{t('comment.since.gone')}</Chip>;
  const { tone, headline, reason } = verdictOn(project, card, projectClass);
  return (
    <small title={t(reason)}>
      <ToneIcon tone={tone} /> {t(headline)}
    </small>
  );
}
