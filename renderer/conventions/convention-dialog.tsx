import { type ReactNode, useState } from 'react';
import { reachOf } from '../../core/actions/conventions';
import { patched } from '../../core/collections';
import { tagsOf } from '../../core/project/requirements';
import { needId } from '../../formats/write/tables/wording';
import { type Convention, conventionKey, wordsOfConvention } from '../../schemas/convention';
import type { Edit } from '../../schemas/edit';
import { MAIN_NEEDS, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox, Field, Input, Select } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint } from '../ui/section';

interface Draft {
  readonly convention: Convention;
  /** The needs that it may be limited to. */
  readonly needs?: Needs;
  /** The stored convention that it replaces. */
  readonly replaces?: Convention;
}

/** Lets a person settle which cards a convention speaks of. Returns whether it was stored. */
export async function editConvention(draft: Draft): Promise<boolean> {
  const convention = await openLiveDialog<Project, Convention>({ find: (project) => project }, (project, close) => (
    <ConventionDialog project={project} draft={draft} close={close} />
  ));
  const { replaces } = draft;
  if (!convention) return false;
  const isRekeyed = replaces && conventionKey(replaces) !== conventionKey(convention);
  const removal: Edit[] = isRekeyed ? [{ type: 'remove-convention', convention: replaces }] : [];
  return edit([...removal, { type: 'store-convention', convention }]);
}

interface Props {
  readonly project: Project;
  readonly draft: Draft;
  close(convention?: Convention): void;
}

function ConventionDialog({ project, draft, close }: Props): ReactNode {
  const t = useT();
  const [convention, setConvention] = useState(draft.convention);
  const change = (fields: Partial<Convention>): void => setConvention(patched(convention, fields));
  const { tag = '', words = '', reason = '' } = convention;
  const { matching, elsewhere } = reachOf(project, convention);
  const hasCondition = Boolean(tag || convention.needs || wordsOfConvention(convention).length > 0);
  const tags = [...new Set([...tagsOf(project), ...(tag ? [tag] : [])])];
  const actions = (
    <>
      <Button onClick={() => close()}>{t('app.cancel')}</Button>
      <Button type="submit" look="primary" disabled={!hasCondition}>
        {t('conventions.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('conventions.always')} actions={actions} onSubmit={() => close(convention)}>
      {tags.length > 0 && (
        <Field label={t('conventions.tag')}>
          <Select
            value={tag}
            options={[{ value: '', label: t('conventions.any') }, ...tags.map((value) => ({ value, label: value }))]}
            onChange={(value) => change({ tag: value || undefined })}
          />
        </Field>
      )}
      <Field label={t('conventions.words')}>
        <Input
          autoFocus
          value={[words].flat().join(' ')}
          onChange={({ target }) => change({ words: target.value || undefined })}
        />
      </Field>
      {draft.needs && (
        <Checkbox checked={!!convention.needs} onChange={(isOn) => change({ needs: isOn ? draft.needs : undefined })}>
          {t('conventions.needs', {
            needs: MAIN_NEEDS.flatMap((name) => needId(draft.needs ?? {}, name) ?? []).map((id) => t(id)),
          })}
        </Checkbox>
      )}
      <Field label={t('conventions.class')}>
        <Select
          value={convention.class}
          options={project.classes.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => change({ class: id })}
        />
      </Field>
      <Field label={t('conventions.reason')}>
        <Input value={reason} onChange={({ target }) => change({ reason: target.value || undefined })} />
      </Field>
      <p role="status">
        {hasCondition
          ? t('conventions.reach', { count: matching.length, elsewhere: elsewhere.length })
          : t('conventions.no-condition')}
      </p>
      <Hint>{t('conventions.hint')}</Hint>
    </Dialog>
  );
}
