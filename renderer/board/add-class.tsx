import { type ReactNode, useState } from 'react';
import { patched, sortedBy } from '../../core/collections';
import { place } from '../../core/edits/place';
import { factsOf } from '../../core/project/class-facts';
import { classById, purposeOf } from '../../core/project/classes';
import { newClass } from '../../core/project/new-class';
import { relationChoices } from '../../core/project/relation-choices';
import { FACTS, isBody, outlivesLevel } from '../../core/unreal/facts';
import { BASES, type Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { selectClass } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input, Select } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint } from '../ui/section';

const stillIn = ({ requirements }: Project, cards: readonly string[]): string[] =>
  cards.filter((id) => requirements.has(id));

/** Opens the new class dialog, and gives the class without adding it. */
export function askForClass(cards: readonly string[], parent?: ProjectClass): Promise<ProjectClass | undefined> {
  return openLiveDialog<string[], ProjectClass>({ find: (project) => stillIn(project, cards) }, (left, close) => (
    <NewClassDialog cards={left.length} firstParent={parent} close={close} />
  ));
}

/** Adds a class, and moves the given cards into it. */
export async function addClass(cards: readonly string[] = [], parent?: ProjectClass): Promise<void> {
  const created = await askForClass(cards, parent);
  if (!created) return;
  if (!edit([{ type: 'add-class', class: created }, place(stillIn(currentProject(), cards), created.id)])) return;
  selectClass(created.id);
}

interface DialogProps {
  readonly cards: number;
  readonly firstParent: ProjectClass | undefined;
  close(created?: ProjectClass): void;
}

function NewClassDialog({ cards, firstParent, close }: DialogProps): ReactNode {
  const t = useT();
  const project = useProject();
  const [chosenBase, setBase] = useState<Base>(firstParent?.base ?? 'Actor');
  const [parentId, setParentId] = useState(firstParent?.id);
  const [name, setName] = useState('');
  const [ownerId, setOwnerId] = useState<string>();
  const parent = classById(project, parentId);
  const base = parent?.base ?? chosenBase;
  const blank = patched(newClass(project, base), {
    parent: parent?.id,
    folder: parent?.folder,
    blueprint: parent?.blueprint,
  });
  const owners = parent ? [] : relationChoices(project, blank, 'attachedTo');
  const created = patched(blank, { attachedTo: owners.find(({ id }) => id === ownerId)?.id });
  const facts = factsOf(project, created);
  const chooseBase = (next: Base): void => {
    setBase(next);
    setParentId(undefined);
  };
  const chooseParent = (id: string): void => {
    setBase(classById(project, id)?.base ?? base);
    setParentId(id || undefined);
  };
  const parents = project.classes.map((each) => ({
    value: each.id,
    label: each.name,
    group: t(`class.group.${groupOf(each.base)}`),
  }));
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
        <BaseSelect value={base} onChange={chooseBase} />
      </Field>
      <div>
        <p>{purposeOf(parent ?? created, t)}</p>
        <Hint>
          {[t(`existsOn.${facts.existsOn}`), t(`onePer.${facts.onePer}`), t(`lifetime.${facts.lifetime}`)].join(' · ')}
        </Hint>
      </div>
      <Field label={t('class.parent')}>
        <Select
          value={parent?.id ?? ''}
          options={[{ value: '', label: t('class.parent.none', { base }) }, ...parents]}
          onChange={chooseParent}
        />
      </Field>
      {owners.length > 0 && (
        <Field label={t('class.attached-to')}>
          <Select
            value={owners.find(({ id }) => id === ownerId)?.id ?? ''}
            options={[
              { value: '', label: t('class.attach') },
              ...owners.map((each) => ({ value: each.id, label: each.name })),
            ]}
            onChange={setOwnerId}
          />
        </Field>
      )}
      <Field label={t('class.name')}>
        <Input
          autoFocus={firstParent !== undefined}
          value={name}
          placeholder={created.name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
    </Dialog>
  );
}

const GROUPS = ['framework', 'world', 'interface', 'lasting', 'abilities'] as const;

function groupOf(base: Base): (typeof GROUPS)[number] {
  const facts = FACTS[base];
  if (facts.specialty) return 'abilities';
  if (outlivesLevel(facts)) return 'lasting';
  if (facts.existsOn === 'local' && !isBody(facts)) return 'interface';
  return facts.family === 'Actor' || facts.family === 'AIController' ? 'world' : 'framework';
}

export function BaseSelect({ value, onChange }: { value: Base; onChange(base: Base): void }): ReactNode {
  const t = useT();
  return (
    <Select
      value={value}
      onChange={onChange}
      options={sortedBy(BASES, (base) => GROUPS.indexOf(groupOf(base))).map((base) => ({
        value: base,
        label: `${base} · ${t(`base.${base}.role`)}`,
        group: t(`class.group.${groupOf(base)}`),
      }))}
    />
  );
}
