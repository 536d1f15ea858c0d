import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { patched, unlessEmpty } from '../../core/collections';
import { lineageOf } from '../../core/project/hierarchy';
import { newClass } from '../../core/project/new-class';
import { rosterClass, SLOT_BASES } from '../../core/project/roster';
import { baseForSlot, MODE_BASES, switchPair } from '../../core/rules/fixes/change-base';
import type { Edit } from '../../schemas/edit';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { Field, Select } from '../ui/fields';
import { Hint, Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import styles from './rules.module.css';

/** Edits a GameMode's parent class, together with the matching GameState's, and its default classes. */
export function RosterSection({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const base = MODE_BASES.find((each) => each === projectClass.base);
  if (!base) return null;
  return (
    <>
      <Section title={t('roster.pair')}>
        <Segmented
          label={t('roster.pair')}
          value={base}
          options={MODE_BASES.map((value) => ({ value, label: value }))}
          onChange={(chosen) => edit(switchPair(project, chosen, projectClass).flatMap(({ edits }) => edits))}
        />
        <Hint>{t(`roster.pair.${base}`)}</Hint>
      </Section>
      <Section title={t('roster.title')}>
        {ROSTER_SLOTS.map((slot) => (
          <Slot key={slot} mode={projectClass} slot={slot} />
        ))}
      </Section>
    </>
  );
}

function Slot({ mode, slot }: { mode: ProjectClass; slot: RosterSlot }): ReactNode {
  const t = useT();
  const project = useProject();
  const candidates = project.classes.filter(({ base }) => SLOT_BASES[slot].includes(base));
  const automatic = rosterClass(project, slot, { ...mode, roster: undefined });
  const source = lineageOf(project, mode).find((each) => each !== mode && each.roster?.[slot] === automatic?.id);
  const emptyLabel = (): string => {
    if (!automatic) return t('roster.stock');
    const { name } = automatic;
    return source ? t('class.from-parent', { name, parent: source.name }) : t('roster.first', { name });
  };
  const named = candidates.find(({ id }) => id === mode.roster?.[slot]);
  const base = baseForSlot(project, slot, mode);

  const assignToSlot = (id: string | undefined): Edit => {
    const roster = patched(mode.roster ?? {}, { [slot]: id });
    return {
      type: 'change-class',
      change: { id: mode.id, roster: unlessEmpty(roster) ?? null },
    };
  };
  const assign = (value: string): boolean =>
    edit(assignToSlot(candidates.find(({ id }) => value === `class ${id}`)?.id));
  const create = (): void => {
    const created = newClass(project, base);
    edit([{ type: 'add-class', class: created }, assignToSlot(created.id)]);
  };
  const options = [
    { value: 'automatic', label: emptyLabel() },
    ...candidates.map(({ id, name }) => ({ value: `class ${id}`, label: name })),
  ];
  return (
    <div className={styles.slot}>
      <Field label={slot}>
        <Select value={named ? `class ${named.id}` : 'automatic'} options={options} onChange={assign} />
      </Field>
      <IconButton look="plain" icon={Plus} label={t('roster.new', { base })} onClick={create} />
    </div>
  );
}
