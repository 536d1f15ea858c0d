import { type ReactNode, useState } from 'react';
import {
  type ClassSource,
  isMapNameTaken,
  listedMaps,
  MAP_PRESETS,
  type MapPlan,
  newMap,
  plannedClasses,
  presetPlan,
} from '../../core/edits/new-map';
import { classesForSlot, isOneMode } from '../../core/project/roster';
import { uniqueName } from '../../core/text';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { clearSelection } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input, Select } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { pickMap } from './map-actions';
import { allGameModes, NetField } from './map-fields';
import styles from './maps.module.css';

export const addMap = (): Promise<void> => openDialog((close) => <NewMapDialog close={close} />);

function NewMapDialog({ close }: { close(): void }): ReactNode {
  const t = useT();
  const project = useProject();
  const [choices, setChoices] = useState(() => presetPlan(project, 'lobby'));
  const { preset } = choices;
  const [typed, setTyped] = useState('');
  const proposed = uniqueName(t(`maps.preset.${preset}`), (name) => isMapNameTaken(project, name), ' ');
  const plan: MapPlan = { ...choices, name: typed.trim() || proposed };
  const isTaken = isMapNameTaken(project, plan.name);
  const made = plannedClasses(project, plan);
  const [existing] = isOneMode(project) ? listedMaps(project) : [];

  const submit = (): void => {
    const { map, edits } = newMap(currentProject(), plan);
    if (isTaken || !edit(edits)) return;
    clearSelection();
    pickMap(map.id);
    close();
  };

  return (
    <Dialog
      title={t('maps.new')}
      size="medium"
      onSubmit={submit}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" disabled={isTaken}>
            {t('maps.add.confirm')}
          </Button>
        </>
      }
    >
      <Segmented
        label={t('maps.preset')}
        value={preset}
        options={MAP_PRESETS.map((value) => ({ value, label: t(`maps.preset.${value}`) }))}
        onChange={(chosen) => setChoices(presetPlan(project, chosen))}
      />
      <Hint>{t(`maps.preset.${preset}.hint`)}</Hint>
      <div className={styles.fields}>
        <Field label={t('maps.name')}>
          <Input autoFocus value={typed} placeholder={proposed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
        <NetField value={plan.net} onChange={(net) => setChoices({ ...choices, net })} />
        <SourceField
          label="GameMode"
          value={plan.mode}
          made={made.get('mode')}
          candidates={allGameModes(project)}
          onChange={(mode = 'new') => setChoices({ ...choices, mode })}
        />
      </div>
      {isTaken && (
        <p role="alert">
          <ToneIcon tone="error" label="" /> {t('maps.name.taken', plan)}
        </p>
      )}
      {plan.mode === 'new' ? (
        <fieldset className={styles.fields}>
          <legend>{t('roster.title')}</legend>
          {ROSTER_SLOTS.map((slot) => (
            <SourceField
              key={slot}
              label={t(`field.roster.${slot}`)}
              value={plan.slots[slot]}
              made={made.get(slot)}
              candidates={classesForSlot(project, slot)}
              mayBeEmpty
              onChange={(source) => setChoices({ ...choices, slots: { ...choices.slots, [slot]: source } })}
            />
          ))}
        </fieldset>
      ) : (
        <Hint>{t('maps.same-classes')}</Hint>
      )}
      {existing && <Hint>{t('maps.first', existing)}</Hint>}
    </Dialog>
  );
}

interface SourceProps {
  readonly label: string;
  readonly value: ClassSource | undefined;
  /** The class that will be made, if a new one is chosen. */
  readonly made: ProjectClass | undefined;
  readonly candidates: readonly ProjectClass[];
  readonly mayBeEmpty?: boolean;
  onChange(source: ClassSource | undefined): void;
}

function SourceField({ label, value, made, candidates, mayBeEmpty, onChange }: SourceProps): ReactNode {
  const t = useT();
  const keyOf = (source: ClassSource | undefined): string =>
    typeof source === 'object' ? `class ${source.id}` : (source ?? 'engine');
  const sources: { source?: ClassSource; label: string }[] = [
    { source: 'new', label: made ? t('maps.class.named', made) : t('maps.class.new') },
    ...(mayBeEmpty ? [{ label: t('roster.stock') }] : []),
    ...candidates.map(({ id, name }) => ({ source: { id }, label: name })),
  ];
  return (
    <Field label={label}>
      <Select
        value={keyOf(value)}
        options={sources.map((each) => ({ value: keyOf(each.source), label: each.label }))}
        onChange={(key) => onChange(sources.find(({ source }) => keyOf(source) === key)?.source)}
      />
    </Field>
  );
}
