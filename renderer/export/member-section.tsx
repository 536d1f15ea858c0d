import { type ReactNode, useId } from 'react';
import { type ContractMember, declarationOf, memberOf, membersOfClass } from '../../core/contract/member';
import type { MemberField } from '../../core/naming/propose-member';
import { classOf, isJudged } from '../../core/project/classes';
import type { Assessment } from '../../core/rules/finding';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { useSettledProject } from '../store/settled-project';
import { Field, TextField } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import styles from './member-section.module.css';

/** A card's C++ member. A card that has none is a responsibility of its class, until a person names one. */
export function MemberSection({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const project = useSettledProject();
  const names = useId();
  const { requirement, needs } = card;
  const { id } = requirement;
  if (!isJudged(requirement)) return undefined;
  const member = memberOf(project, id);
  const holder = classOf(project, requirement);
  const isShared = member !== undefined && member.declaredBy !== id;
  const field = (name: MemberField | 'params', label = t(`contract.column.${name}`)): ReactNode => (
    <Field label={label}>
      <TextField
        value={requirement[name] ?? ''}
        placeholder={member?.[name]}
        {...(name === 'symbol' && { list: names, 'aria-invalid': member?.symbolError !== undefined })}
        onCommit={(text) => edit({ type: 'change-requirements', changes: [{ id, [name]: text.trim() || null }] })}
      />
    </Field>
  );
  const isOwn = member !== undefined && !isShared;
  return (
    <Section title={t('export.member')}>
      <div className={styles.fields}>
        <div className={styles.wide}>{field('symbol')}</div>
        {(isOwn || requirement.type) && field('type', member?.isFunction ? t('member.returns') : undefined)}
        {((member && !member.isFunction) || requirement.value) && field('value')}
        {((isOwn && (member.isFunction || needs.kind !== 'data')) || requirement.params) && (
          <div className={styles.wide}>{field('params')}</div>
        )}
      </div>
      <datalist id={names}>
        {holder &&
          membersOfClass(project, holder)
            .filter(({ declaredBy }) => declaredBy !== id)
            .map((each) => <option key={each.symbol} value={each.symbol} label={declarationOf(each)} />)}
      </datalist>
      <MemberNote card={card} member={member} />
    </Section>
  );
}

function MemberNote({
  card: { requirement, needs },
  member,
}: {
  card: Assessment;
  member?: ContractMember;
}): ReactNode {
  const t = useT();
  if (!member) return <Hint>{t(needs.kind === 'data' ? 'member.needs-name.hint' : 'member.responsibility.hint')}</Hint>;
  if (member.symbolError) {
    return (
      <p role="alert">
        <ToneIcon tone="warning" /> {t(`export.member.${member.symbolError}`, member)}
      </p>
    );
  }
  if (member.declaredBy !== requirement.id) {
    return <Hint>{t('member.shared.hint', { id: member.declaredBy, declaration: declarationOf(member) })}</Hint>;
  }
  return !requirement.symbol && <Hint>{t('export.member.hint')}</Hint>;
}
