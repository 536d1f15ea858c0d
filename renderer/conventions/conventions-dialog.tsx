import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyConventions } from '../../core/actions/conventions';
import { patched } from '../../core/collections';
import { fieldLabels } from '../../core/compare/field-labels';
import { readProject } from '../../formats/project/read-project';
import { message } from '../../messages/translator';
import { conventionKey } from '../../schemas/convention';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Hint } from '../ui/section';
import { editConvention } from './convention-dialog';
import styles from './conventions.module.css';

export function ConventionsDialog(): ReactNode {
  const t = useT();
  const project = useProject();
  const labels = fieldLabels([project], t);
  const { conventions = [] } = project;
  const copy = <Button onClick={() => attempt(copyFromFile)}>{t('conventions.copy')}</Button>;
  return (
    <Dialog title={t('contract.section.conventions')} size="medium" actions={copy}>
      <Hint>{t(conventions.length > 0 ? 'conventions.hint' : 'conventions.none')}</Hint>
      <ul className={styles.list}>
        {conventions.map((convention) => (
          <li key={conventionKey(convention)}>
            <div>
              <p>{labels.value(['conventions'], patched(convention, { reason: undefined }))}</p>
              {convention.reason && <Hint>{convention.reason}</Hint>}
            </div>
            <IconButton
              icon={Pencil}
              label={t('conventions.edit')}
              onClick={() => editConvention({ convention, needs: convention.needs, replaces: convention })}
            />
            <IconButton
              icon={Trash2}
              label={t('conventions.remove')}
              onClick={() => edit({ type: 'remove-convention', convention })}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

async function copyFromFile(): Promise<void> {
  const file = await host.projects.pick();
  if (!file) return;
  const { project: source } = readProject(await file.read(), file.name);
  const { edits, missing } = copyConventions(currentProject(), source);
  if (!edit(edits)) return;
  notify(message('conventions.copied', { count: edits.length, name: file.name }));
  if (missing.length > 0) notify(message('conventions.not-copied', { names: missing }), { tone: 'warning' });
}
