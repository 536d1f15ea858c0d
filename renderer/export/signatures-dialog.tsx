import { type ReactNode, useRef } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { ownerOf } from '../../core/contract/owners';
import { type SignatureStatus, sign, signatureStatuses, withdrawSignature } from '../../core/contract/signing';
import { classOf } from '../../core/project/classes';
import { CHANGES_SINCE_SIGNING } from '../../formats/write/tables/overview-tables';
import { listed } from '../../formats/write/tables/wording';
import { useAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { showView } from '../store/view';
import { clearFilters, useTableState } from '../table/table-state';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Empty } from '../ui/empty';
import { Field, Input } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint, Row } from '../ui/section';
import { today } from '../ui/today';
import styles from './signatures-dialog.module.css';

const TONES = { unsigned: 'unknown', signed: 'best', changed: 'warning' } as const;

const useSigner = create<{ name: string }>()(persist(() => ({ name: '' }), { name: 'signer' }));

interface SignatureRowProps {
  readonly signing: SignatureStatus;
  onSign(): void;
  onShow(): void;
}

function SignatureRow({ signing, onSign, onShow }: SignatureRowProps): ReactNode {
  const t = useT();
  const { owner, cards, state, signature } = signing;
  const ids = new Set(cards);
  const errors = useAnalysis().findings.filter(
    ({ severity, requirement = '' }) => severity === 'error' && ids.has(requirement),
  );
  return (
    <li className={styles.part} aria-label={owner}>
      <div>
        <h3>{owner}</h3>
        <Hint>
          {t('table.count', { count: cards.length })}
          {errors.length > 0 && ` · ${t('contract.errors', { count: errors.length })}`}
        </Hint>
      </div>
      <div role="status">
        <ToneIcon tone={TONES[state]} label="" /> {t(`contract.signing.${state}`)}
        {signature && <Hint>{t('export.sign.by', signature)}</Hint>}
        {CHANGES_SINCE_SIGNING.filter((how) => signing[how].length > 0).map((how) => (
          <Hint key={how}>{t('contract.label', { label: t(`contract.since.${how}`) }) + listed(t, signing[how])}</Hint>
        ))}
      </div>
      <Row>
        {cards.length > 0 && (
          <Button small look="quiet" onClick={onShow}>
            {t('export.sign.show')}
          </Button>
        )}
        {signature && (
          <Button small onClick={() => edit(withdrawSignature(currentProject(), owner))}>
            {t('export.sign.withdraw')}
          </Button>
        )}
        {cards.length > 0 && (
          <Button small look={state === 'signed' ? 'plain' : 'primary'} onClick={onSign}>
            {t(signature ? 'export.sign.again' : 'export.sign.sign')}
          </Button>
        )}
      </Row>
    </li>
  );
}

function SignaturesDialog({ close }: { close(): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const { name } = useSigner();
  const nameField = useRef<HTMLInputElement>(null);
  const signings = signatureStatuses(project);
  const ownerless = [...project.requirements.values()].filter(
    (each) => classOf(project, each) && !ownerOf(project, each),
  );
  const signPart = ({ owner }: SignatureStatus): void => {
    if (nameField.current?.reportValidity()) edit(sign(project, { owner, name: name.trim(), date: today() }));
  };
  const showPart = ({ owner, changed, added }: SignatureStatus): void => {
    clearFilters();
    useTableState.setState({
      filters: { owner, attention: changed.length + added.length > 0 ? 'changed' : undefined },
    });
    showView('table');
    close();
  };
  return (
    <Dialog title={t('export.sign.title')} size="medium">
      {signings.length === 0 ? (
        <Empty title={t('export.sign.nobody')} hint={t('export.sign.nobody.hint')} />
      ) : (
        <>
          <Hint>{t('export.sign.hint')}</Hint>
          <Field label={t('export.sign.name')}>
            <Input
              ref={nameField}
              required
              pattern=".*\S.*"
              value={name}
              onInvalid={({ currentTarget }) => currentTarget.setCustomValidity(t('export.sign.needs-name'))}
              onChange={({ target }) => {
                target.setCustomValidity('');
                useSigner.setState({ name: target.value });
              }}
            />
          </Field>
          <ul>
            {signings.map((signing) => (
              <SignatureRow
                key={signing.owner}
                signing={signing}
                onSign={() => signPart(signing)}
                onShow={() => showPart(signing)}
              />
            ))}
          </ul>
          {ownerless.length > 0 && <Hint>{t('export.sign.ownerless', { count: ownerless.length })}</Hint>}
        </>
      )}
    </Dialog>
  );
}

export async function openSignatures(): Promise<void> {
  await openDialog((close) => <SignaturesDialog close={close} />);
}
