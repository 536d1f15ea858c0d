import { dequal } from 'dequal';
import { Copy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { type Brief, type BriefScope, briefOf, cardsInScope, inParts } from '../../core/assistant/brief';
import { planProposal } from '../../core/assistant/plan-proposal';
import type { Outcome } from '../../core/assistant/take-changes';
import { sectionsOf } from '../../core/project/requirements';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, edit, notifyOfStep, useProject } from '../store/project';
import { selectedCards } from '../store/selection';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Dialog } from '../ui/dialog';
import { Field, Select, type SelectOption, TextArea } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { AnswerField } from './answer-field';
import styles from './assistant.module.css';
import { UNANSWERED, useConversation } from './conversation';
import { ProposalPreview } from './proposal-preview';

/** Opens the dialog on a scope, or on the answer that is still waiting for a decision. */
export async function askAssistant(scope: BriefScope): Promise<void> {
  const last = useConversation.getState();
  if (last.answers.length === 0 && !dequal(last.scope, scope)) useConversation.setState({ scope, part: 1 });
  await openDialog((close) => <AskDialog close={close} />);
}

/** The file may be reloaded while the dialog is open, and then a scope or an answer may no longer fit. */
function orRefusal<Result>(work: () => Result): Result | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

function AskDialog({ close }: { close(): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const { scope, part: wanted, answers, milestones } = useConversation();
  const parts = useMemo(() => inParts(cardsInScope(project, scope)).length, [project, scope]);
  const part = Math.min(wanted, parts);
  const brief = useMemo(() => orRefusal(() => briefOf(project, scope, t, part)), [project, scope, t, part]);
  const plan = useMemo(
    () => (answers.length > 0 ? orRefusal(() => planProposal(project, answers)) : undefined),
    [project, answers],
  );
  const take = ({ edits, taken }: Outcome): void => {
    if (!edit(edits)) return;
    // Problems that were fixed leave the scope, so its next part is its first.
    const next = part === parts || scope.of === 'problems' ? 1 : part + 1;
    const followedBy = part === parts ? undefined : message('assistant.taken.next', { part: next });
    notifyOfStep({ ...message('assistant.taken', { count: taken.size }), followedBy });
    useConversation.setState({
      ...UNANSWERED,
      part: next,
      milestones: [...milestones, { project, scope, part }, { project: currentProject(), scope, part: next }],
    });
    if (part === parts) close();
  };
  return (
    <Dialog title={t('assistant.title')} size="large">
      {plan && !(plan instanceof UserError) ? (
        <ProposalPreview plan={plan} asked={brief instanceof UserError ? [] : brief.ids} onTake={take} />
      ) : (
        <div className={styles.ask}>
          <BriefPane brief={brief} part={part} />
          <section>
            <h3>{t('assistant.paste.title')}</h3>
            <Hint>{t('assistant.paste.hint')}</Hint>
            <AnswerField
              label={t('assistant.answer')}
              refusal={plan?.reason}
              onAnswer={(answer) => useConversation.setState({ ...UNANSWERED, answers: [answer] })}
            />
          </section>
        </div>
      )}
    </Dialog>
  );
}

function BriefPane({ brief, part }: { brief: Brief | UserError; part: number }): ReactNode {
  const t = useT();
  const count = brief instanceof UserError ? 1 : brief.parts;
  const parts = Array.from({ length: count }, (_, at) => ({
    value: String(at + 1),
    label: t('assistant.part.of', { part: at + 1, count }),
  }));
  return (
    <section>
      <h3>{t('assistant.copy.title')}</h3>
      <div className={styles.choices}>
        <ScopeField />
        {count > 1 && (
          <Field label={t('assistant.part')}>
            <Select
              value={String(part)}
              options={parts}
              onChange={(chosen) => useConversation.setState({ part: Number(chosen) })}
            />
          </Field>
        )}
        {!(brief instanceof UserError) && (
          <Button look="primary" icon={Copy} autoFocus onClick={() => copyText(brief.text)}>
            {count > 1 ? t('assistant.copy-part', { part, count }) : t('assistant.copy')}
          </Button>
        )}
      </div>
      {count > 1 && <Hint>{t('assistant.part.hint')}</Hint>}
      {brief instanceof UserError ? (
        <p role="alert">{t(brief.reason)}</p>
      ) : (
        <>
          <p className={styles.privacy}>
            <ToneIcon tone="info" label="" /> {t('assistant.privacy', { count: brief.ids.length })}
          </p>
          <TextArea className={styles.text} readOnly aria-label={t('assistant.brief')} value={brief.text} />
        </>
      )}
    </section>
  );
}

function ScopeField(): ReactNode {
  const t = useT();
  const project = useProject();
  const scope = useConversation((conversation) => conversation.scope);
  const ids = scope.of === 'cards' ? scope.ids : selectedCards();
  const options: SelectOption<string>[] = [];
  const scopes = new Map<string, BriefScope>();
  const offer = (offered: BriefScope, label: string, group?: string): void => {
    options.push({ value: JSON.stringify(offered), label, group });
    scopes.set(JSON.stringify(offered), offered);
  };
  offer({ of: 'all' }, t('assistant.scope.all'));
  if (ids.length > 0) offer({ of: 'cards', ids }, t('assistant.scope.cards', { count: ids.length }));
  if (scope.of === 'problems' || analyse(project).findings.some(({ severity }) => severity !== 'info')) {
    offer({ of: 'problems' }, t('assistant.scope.problems'));
  }
  for (const section of sectionsOf(project)) offer({ of: 'section', section }, section, t('assistant.scope.sections'));
  return (
    <Field label={t('assistant.scope')}>
      <Select
        value={JSON.stringify(scope)}
        options={options}
        onChange={(chosen) => useConversation.setState({ scope: scopes.get(chosen) ?? scope, part: 1 })}
      />
    </Field>
  );
}
