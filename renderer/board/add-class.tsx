import { type ReactNode, useState } from 'react';
import { patched, sortedBy } from '../../core/collections';
import { place } from '../../core/edits/place';
import { factsOf } from '../../core/project/class-facts';
import { classById, purposeOf } from '../../core/project/classes';
import { inherited } from '../../core/project/hierarchy';
import { newClass, withBase } from '../../core/project/new-class';
import { relationChoices } from '../../core/project/relation-choices';
import { FACTS, isBody, outlivesLevel } from '../../core/unreal/facts';
import { BASES, type Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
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

export interface NewClass {
  readonly created: ProjectClass;
  /** They add it, with the AIController that it needs. */
  readonly edits: readonly Edit[];
}

/** Opens the new class dialog, with what these cards suggest, and gives the class without adding it. */
export async function askForClass(cards: readonly string[], parent?: ProjectClass): Promise<NewClass | undefined> {
  const propose = cards.length > 0 ? await import('../../core/propose/classes') : undefined;
  const { own, controller } = propose?.proposeClassFor(currentProject(), cards) ?? {};
  const created = await openLiveDialog<string[], ProjectClass>(
    { find: (project) => stillIn(project, cards) },
    (left, close) => <NewClassDialog cards={left.length} firstParent={parent} proposed={own} close={close} />,
  );
  if (!created) return undefined;
  if (!propose || !own) return { created, edits: [{ type: 'add-class', class: created }] };
  const added = controller && created.possessedBy === controller.id ? [controller, created] : [created];
  return { created, edits: propose.addClassEdits(currentProject(), added) };
}

/** Adds a class, and moves the given cards into it. */
export async function addClass(cards: readonly string[] = [], parent?: ProjectClass): Promise<void> {
  const asked = await askForClass(cards, parent);
  if (asked && edit([...asked.edits, place(stillIn(currentProject(), cards), asked.created.id)]))
    selectClass(asked.created.id);
}

interface DialogProps {
  readonly cards: number;
  readonly firstParent: ProjectClass | undefined;
  /** What the cards suggest. Its name and its relations apply for as long as its base is kept. */
  readonly proposed: ProjectClass | undefined;
  close(created?: ProjectClass): void;
}

function NewClassDialog({ cards, firstParent, proposed, close }: DialogProps): ReactNode {
  const t = useT();
  const project = useProject();
  const [chosenBase, setBase] = useState<Base>((firstParent ?? proposed)?.base ?? 'Actor');
  const [parentId, setParentId] = useState(firstParent?.id ?? proposed?.parent);
  const [name, setName] = useState('');
  const [ownerId, setOwnerId] = useState([proposed?.attachedTo].flat()[0]);
  const parent = classById(project, parentId);
  const base = parent?.base ?? chosenBase;
  const start = proposed ? withBase(proposed, base) : newClass(project, base);
  const blank = patched(start, {
    parent: parent?.id,
    folder: parent?.folder ?? start.folder,
    blueprint: parent?.blueprint,
    // A child inherits its controller and its owner. Without the proposed parent, it needs them itself.
    possessedBy: parent ? undefined : inherited(project, start, 'possessedBy'),
    ownedBy: parent ? undefined : inherited(project, start, 'ownedBy'),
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
