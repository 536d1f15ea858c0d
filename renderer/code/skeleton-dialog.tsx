import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { isUnplaced } from '../../core/project/classes';
import { isModuleName, moduleOf, skeletonOf } from '../../formats/write/cpp/skeleton-of';
import { type SkeletonUpdate, skeletonUpdateOf } from '../../formats/write/cpp/skeleton-update';
import { message } from '../../messages/translator';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Dialog } from '../ui/dialog';
import { Empty } from '../ui/empty';
import { Checkbox, Field, Input } from '../ui/fields';
import { PageList } from '../ui/page-list';
import { Hint } from '../ui/section';
import styles from './code.module.css';
import { useCodeStore } from './code-store';
import { checkFolder } from './scan-actions';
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
  const scanned = useCodeStore((state) => state.scanned);
  const [isUpdate, setIsUpdate] = useState(true);
  const scan = isUpdate ? scanned?.scan : undefined;
  const { files, additions, blocked } = useMemo((): SkeletonUpdate => {
    const name = isValid ? module : moduleOf(project);
    return scan
      ? skeletonUpdateOf(project, { scan }, name, t)
      : { files: skeletonOf(project, t, name), additions: [], blocked: [] };
  }, [project, scan, t, module, isValid]);
  const newPages = files.map(({ name, contents }) => ({ value: name, label: name, text: String(contents) }));
  const addedPages = additions.map(({ file, lines }) => ({ value: `+${file}`, label: file, text: lines.join('\n') }));
  const pages = [...newPages, ...addedPages];
  const shown = pages.find(({ value }) => value === chosen) ?? pages[0];
  const groups = [
    { title: scan && t('code.skeleton.new'), pages: newPages },
    { title: t('code.skeleton.additions'), pages: addedPages },
  ].filter((group) => group.pages.length > 0);

  const save = async (): Promise<void> => {
    const folder = await host.saveFolder(module, files);
    if (folder === undefined) return;
    const unplaced = [...project.requirements.values()].filter((card) => isUnplaced(project, card)).length;
    notify(message('code.skeleton-saved', { files: files.length, folder, unplaced }));
    onDone();
    // Until the next scan, the files that were just saved would be offered as new.
    if (scan && !scanned?.folder.isSnapshot) await checkFolder(scanned?.folder);
  };
  const actions = (
    <>
      {shown && addedPages.includes(shown) && (
        <Button onClick={() => copyText(shown.text)}>{t('code.skeleton.copy')}</Button>
      )}
      <Button onClick={() => onDone()}>{t('app.cancel')}</Button>
      <Button look="primary" type="submit" disabled={!isValid || files.length === 0}>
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
          {scanned ? (
            <Checkbox checked={isUpdate} onChange={setIsUpdate}>
              {t('code.skeleton.only-new', scanned.folder)}
            </Checkbox>
          ) : (
            <Button onClick={() => void attempt(async () => checkFolder(await host.pickFolder()))}>
              {t('code.skeleton.compare')}
            </Button>
          )}
          {blocked.map((each) => (
            <Hint key={each.name}>{t('code.add.blocked', each)}</Hint>
          ))}
        </div>
        {shown ? (
          <>
            <PageList label={t('code.skeleton.files')} value={shown.value} groups={groups} onChange={setChosen} />
            <SourceLines key={shown.value} text={shown.text} label={shown.label} />
          </>
        ) : (
          <Empty
            title={t(
              !scan
                ? 'code.skeleton.none'
                : blocked.length > 0
                  ? 'code.skeleton.nothing-new'
                  : 'code.skeleton.complete',
            )}
          />
        )}
      </div>
    </Dialog>
  );
}
