import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { isUnplaced } from '../../core/project/classes';
import { isModuleName, moduleOf, skeletonOf } from '../../formats/write/cpp/skeleton-of';
import { message } from '../../messages/translator';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Empty } from '../ui/empty';
import { Field, Input } from '../ui/fields';
import { PageList } from '../ui/page-list';
import { Hint } from '../ui/section';
import styles from './code.module.css';
import { SourceLines } from './source-lines';

export function openSkeleton(): Promise<void> {
  return openDialog((close) => <SkeletonDialog onDone={close} />);
}

function SkeletonDialog({ onDone }: { onDone(): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const [typed, setTyped] = useState(() => moduleOf(project));
  const [chosen, setChosen] = useState<string>();
  const module = useDeferredValue(typed.trim());
  const isValid = isModuleName(module);
  const files = useMemo(() => skeletonOf(project, t, isValid ? module : undefined), [project, t, module, isValid]);
  const shown = files.find(({ name }) => name === chosen) ?? files[0];

  const save = async (): Promise<void> => {
    const folder = await host.saveFolder(module, files);
    if (folder === undefined) return;
    const unplaced = [...project.requirements.values()].filter((card) => isUnplaced(project, card)).length;
    notify(message('code.skeleton-saved', { files: files.length, folder, unplaced }));
    onDone();
  };
  const actions = (
    <>
      <Button onClick={() => onDone()}>{t('app.cancel')}</Button>
      <Button look="primary" type="submit" disabled={!isValid || !shown}>
        {t('code.skeleton.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('code.skeleton')} size="large" actions={actions} onSubmit={() => void attempt(save)}>
      <div className={styles.skeleton}>
        <div>
          <Field label={t('code.module')}>
            <Input value={typed} aria-invalid={!isValid} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          <Hint>{isValid ? t('code.skeleton.hint') : t('code.bad-module', { module })}</Hint>
        </div>
        {shown ? (
          <>
            <PageList
              label={t('code.skeleton.files')}
              value={shown.name}
              groups={[{ pages: files.map(({ name }) => ({ value: name, label: name })) }]}
              onChange={setChosen}
            />
            <SourceLines key={shown.name} text={String(shown.contents)} label={shown.name} />
          </>
        ) : (
          <Empty title={t('code.skeleton.none')} />
        )}
      </div>
    </Dialog>
  );
}
