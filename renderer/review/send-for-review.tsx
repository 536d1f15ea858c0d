import { type ReactNode, useState } from 'react';
import { assigneesOf } from '../../core/project/requirements';
import { sectionsOf } from '../../formats/review/page-model';
import { message } from '../../messages/translator';
import type { OutputFile } from '../../schemas/files';
import { LANGUAGES } from '../../schemas/language';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Select } from '../ui/fields';
import { Hint } from '../ui/section';
import { runWork } from '../work/run-work';
import type { SendRequest } from './send-work';

/** Asks whose part to send, and in which language, and saves the review page. */
export async function sendForReview(): Promise<void> {
  const request = await openDialog<SendRequest>((close) => <SendDialog close={close} />);
  if (!request) return;
  const worker = new Worker(new URL('./send-work.ts', import.meta.url), { type: 'module' });
  const page = await runWork<SendRequest, OutputFile>(worker, request, message('send.working'));
  const name = page && (await host.saveFile(page));
  if (name) notify(message('export.saved', { name }));
}

function SendDialog({ close }: { close(request?: SendRequest): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const [chosen, setChosen] = useState('');
  const [language, setLanguage] = useState(t.language);
  const assignees = assigneesOf(project);
  const owner = assignees.find((each) => each === chosen);
  const sections = sectionsOf(project, owner);
  const cards = sections.flatMap((each) => each.cards).length;
  const classes = sections.filter(({ of }) => typeof of === 'object').length;
  return (
    <Dialog
      title={t('send.title')}
      onSubmit={() => close({ project, owner, language })}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" autoFocus>
            {t('send.save')}
          </Button>
        </>
      }
    >
      <p>{t('send.hint')}</p>
      {assignees.length > 0 && (
        <Field label={t('send.part')}>
          <Select
            value={owner ?? ''}
            options={[
              { value: '', label: t('send.part.all') },
              ...assignees.map((name) => ({ value: name, label: t('page.assignee', { name }) })),
            ]}
            onChange={setChosen}
          />
        </Field>
      )}
      <Field label={t('export.language')}>
        <Select
          value={language}
          options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
          onChange={(value) => setLanguage(value)}
        />
      </Field>
      <Hint>{t('send.contents', { cards, classes })}</Hint>
    </Dialog>
  );
}
