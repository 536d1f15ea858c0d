import { clsx } from 'clsx';
import { Copy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { followUpOf, type Shortfall, shortfallOf } from '../../core/assistant/brief';
import { type DescribedProposal, proposalDescriber } from '../../core/assistant/describe-change';
import { type ChangeVerdict, judgeChange } from '../../core/assistant/judge-change';
import type { ProposalPlan } from '../../core/assistant/plan-proposal';
import { type PreviewEntry, type PreviewGroup, previewOf } from '../../core/assistant/preview';
import { type Outcome, type ProposedChange, takeChanges } from '../../core/assistant/take-changes';
import { compareProblems } from '../../core/compare/compare-problems';
import { classById } from '../../core/project/classes';
import { message } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Empty } from '../ui/empty';
import { Checkbox } from '../ui/fields';
import { ClassName, ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { WindowedList } from '../ui/windowed-list';
import { AnswerField } from './answer-field';
import styles from './assistant.module.css';
import { UNANSWERED, useConversation } from './conversation';

interface Heading {
  readonly key: string;
  readonly group: PreviewGroup;
  readonly entries: readonly PreviewEntry[];
}

interface Props {
  readonly plan: ProposalPlan;
  /** The ids of the cards that the brief asked about. */
  readonly asked: readonly string[];
  onTake(outcome: Outcome): void;
}

/** Shows an answer before anything changes: each change with the assistant's reason and Septet's verdict. */
export function ProposalPreview({ plan, asked, onTake }: Props): ReactNode {
  const t = useT();
  const { answers, ticks } = useConversation();
  const rows = useMemo(
    () =>
      previewOf(plan).flatMap((each): (Heading | PreviewEntry)[] => [{ key: each.group, ...each }, ...each.entries]),
    [plan],
  );
  const describe = useMemo(() => proposalDescriber(plan, t), [plan, t]);
  const ticked = useMemo(
    () => new Set(plan.changes.filter((change) => ticks.get(change.key) ?? !plan.held.has(change))),
    [plan, ticks],
  );
  const outcome = useMemo(() => takeChanges(plan.project, [...ticked]), [plan, ticked]);
  const shortfall = shortfallOf(plan.project, outcome.project, plan.leftOut, asked);
  const tick = (changes: readonly ProposedChange[], isTicked: boolean): void =>
    useConversation.setState({ ticks: new Map([...ticks, ...changes.map(({ key }) => [key, isTicked] as const)]) });

  const verdictOf = (change: ProposedChange): ChangeVerdict | undefined => {
    if (outcome.taken.has(change)) return judgeChange(plan.project, outcome.project, change);
    return ticked.has(change) ? { tone: 'unknown', text: message('proposal.blocked') } : undefined;
  };
  const baseOf = ({ of, after }: ProposedChange): Base | undefined =>
    of === 'class' ? after.base : of === 'requirement' ? classById(plan.proposed, after.placedIn)?.base : undefined;

  function drawRow(row: Heading | PreviewEntry): ReactNode {
    if ('group' in row) {
      const changes = row.entries.flatMap((entry) => ('change' in entry ? [entry.change] : []));
      const title = `${t(`assistant.group.${row.group}`)} (${row.entries.length})`;
      const count = changes.filter((each) => ticked.has(each)).length;
      return (
        <h3 className={styles.heading}>
          {changes.length === 0 ? (
            title
          ) : (
            <Checkbox
              checked={count === changes.length}
              isMixed={count > 0 && count < changes.length}
              onChange={(all) => tick(changes, all)}
            >
              {title}
            </Checkbox>
          )}
        </h3>
      );
    }
    if (!('change' in row)) {
      return (
        <p className={styles.remark}>
          <ToneIcon tone={row.tone} label={row.tone === 'unknown' ? '' : undefined} /> {row.id} {t(row.text)}
        </p>
      );
    }
    const { change } = row;
    return (
      <ChangeRow
        change={change}
        described={describe(change)}
        base={baseOf(change)}
        verdict={ticked.has(change) ? verdictOf(change) : row.verdict}
        isTicked={ticked.has(change)}
        onTick={(isTicked) => tick([change], isTicked)}
      />
    );
  }

  return (
    <div className={styles.preview}>
      <header>
        <Summary plan={plan} outcome={outcome} shortfall={shortfall} />
        {plan.isMended && <Hint>{t('proposal.mended')}</Hint>}
      </header>
      {rows.length > 0 ? (
        <WindowedList key={answers.length} tabIndex={0} items={rows} rowHeight={48} keyOf={({ key }) => key}>
          {drawRow}
        </WindowedList>
      ) : (
        <Empty title={t('assistant.nothing-new')} />
      )}
      {shortfall && (
        <div className={styles.followUp}>
          <Button icon={Copy} onClick={() => copyText(followUpOf(outcome.project, shortfall, t))}>
            {t('assistant.follow-up')}
          </Button>
          <Hint>{t('assistant.follow-up.hint')}</Hint>
          <AnswerField
            label={t('assistant.correction')}
            onAnswer={(answer) => useConversation.setState({ answers: [...answers, answer] })}
          />
        </div>
      )}
      <footer>
        <Button onClick={() => useConversation.setState(UNANSWERED)}>{t('assistant.discard')}</Button>
        {ticked.size > outcome.taken.size && (
          <p className={styles.blocked}>
            <ToneIcon tone="info" label="" /> {t('assistant.blocked', { count: ticked.size - outcome.taken.size })}
          </p>
        )}
        <Button look="primary" autoFocus disabled={outcome.taken.size === 0} onClick={() => onTake(outcome)}>
          {t('assistant.take', { count: outcome.taken.size })}
        </Button>
      </footer>
    </div>
  );
}

function Summary({
  plan,
  outcome,
  shortfall,
}: {
  plan: ProposalPlan;
  outcome: Outcome;
  shortfall: Shortfall | undefined;
}): ReactNode {
  const t = useT();
  const { gained } = compareProblems({ before: plan.project, after: outcome.project });
  const remaining = shortfall?.findings.filter((finding) => !gained.includes(finding)).length ?? 0;
  const unanswered = shortfall?.unanswered.length ?? 0;
  return (
    <p role="status" className={styles.summary}>
      {t('assistant.outcome')}
      {gained.length === 0 && (
        <span>
          <ToneIcon tone="fine" label="" /> {t('assistant.outcome.clean')}
        </span>
      )}
      {(['error', 'warning'] as const).map((tone) => {
        const count = gained.filter(({ severity }) => severity === tone).length;
        return (
          count > 0 && (
            <span key={tone}>
              <ToneIcon tone={tone} label="" /> {t(`assistant.outcome.${tone}`, { count })}
            </span>
          )
        );
      })}
      {remaining > 0 && <span>{t('assistant.outcome.remaining', { count: remaining })}</span>}
      {unanswered > 0 && <span>{t('assistant.outcome.unanswered', { count: unanswered })}</span>}
    </p>
  );
}

interface RowProps {
  readonly change: ProposedChange;
  readonly described: DescribedProposal;
  readonly base: Base | undefined;
  readonly verdict: ChangeVerdict | undefined;
  readonly isTicked: boolean;
  onTick(isTicked: boolean): void;
}

function ChangeRow({ change, described, base, verdict, isTicked, onTick }: RowProps): ReactNode {
  const t = useT();
  const { subject, result, details } = described;
  return (
    <div data-change={change.key} className={clsx(styles.change, !isTicked && styles.unticked)}>
      <div>
        <Checkbox checked={isTicked} onChange={onTick}>
          <bdi>{subject}</bdi>
        </Checkbox>
        {details.length > 0 && <small>{details.join(' · ')}</small>}
      </div>
      <div>
        <p>{base ? <ClassName base={base}>{result}</ClassName> : result}</p>
        {change.why && <q>{change.why}</q>}
      </div>
      {verdict && (
        <p data-tone={verdict.tone}>
          <ToneIcon tone={verdict.tone} /> {t(verdict.text)}
        </p>
      )}
    </div>
  );
}
