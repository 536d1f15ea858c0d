import { type ReactNode, useState } from 'react';
import { place } from '../../core/edits/place';
import { newClass } from '../../core/project/new-class';
import { FACTS } from '../../core/unreal/facts';
import { BASES, type Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectClass } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input, Select } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint } from '../ui/section';

/** Opens the new class dialog, and moves the given cards into the new class. */
export async function addClass(cards: readonly string[] = []): Promise<void> {
  const find = ({ requirements }: Project): string[] => cards.filter((id) => requirements.has(id));
  const created = await openLiveDialog<string[], ProjectClass>({ find }, (left, close) => (
    <NewClassDialog cards={left.length} close={close} />
  ));
  if (!created) return;
  if (!edit([{ type: 'add-class', class: created }, place(find(currentProject()), created.id)])) return;
  selectClass(created.id);
}

function NewClassDialog({ cards, close }: { cards: number; close(created?: ProjectClass): void }): ReactNode {
  const t = useT();
  const [base, setBase] = useState<Base>('Actor');
  const [name, setName] = useState('');
  const created = newClass(currentProject(), base);
  const facts = FACTS[base];
  return (
    <Dialog
      title={cards > 0 ? t('class.for-cards', { count: cards }) : t('class.new')}
      onSubmit={() => close({ ...created, name: name.trim() || created.name })}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary">
            {t('class.add.confirm')}
          </Button>
        </>
      }
    >
      <Field label={t('class.base')}>
        <BaseSelect value={base} onChange={setBase} />
      </Field>
      <div>
        <p>{t(`base.${base}.summary`)}</p>
        <Hint>
          {[t(`existsOn.${facts.existsOn}`), t(`onePer.${facts.onePer}`), t(`lifetime.${facts.lifetime}`)].join(' · ')}
        </Hint>
      </div>
      <Field label={t('class.name')}>
        <Input value={name} placeholder={created.name} onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}

export function BaseSelect({ value, onChange }: { value: Base; onChange(base: Base): void }): ReactNode {
  const t = useT();
  return (
    <Select
      value={value}
      onChange={onChange}
      options={BASES.map((base) => ({ value: base, label: `${base} · ${t(`base.${base}.role`)}` }))}
    />
  );
}
