import type { ReactNode } from 'react';
import {
  ABILITY_HOMES,
  type AbilityHome,
  abilitySystemIn,
  homeClass,
  setUpAbilitySystem,
} from '../../core/edits/ability-system';
import { message } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import { chosenMap, useChosenMap } from '../store/map';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, notifyOfStep, useProject } from '../store/project';
import { ask } from '../ui/ask';
import { Hint, Section } from '../ui/section';
import { Segmented } from '../ui/segmented';

function moveTo(home: AbilityHome): void {
  const before = currentProject();
  if (!edit(setUpAbilitySystem(before, chosenMap(), home))) return;
  const after = currentProject();
  const [system, owner] = [abilitySystemIn(after, chosenMap(), home), homeClass(after, chosenMap(), home)];
  if (!system || !owner) return;
  const done = message('abilities.done', { name: system.name, owner: owner.name });
  if (after === before) notify(done);
  else notifyOfStep(done);
}

export async function askForAbilitySystem(): Promise<void> {
  const home = await ask<AbilityHome>(message('abilities.question'), message('abilities.explain'), [
    { answer: 'body', label: 'abilities.body' },
    { answer: 'PlayerState', label: 'abilities.PlayerState', look: 'primary' },
  ]);
  if (home) moveTo(home);
}

/** Once the player has an ability system, it and both of its possible homes offer to move it. */
export function AbilitySystemSection({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const map = useChosenMap();
  const [home, second] = ABILITY_HOMES.filter((each) => abilitySystemIn(project, map, each));
  const concerned = ABILITY_HOMES.flatMap((each) => [
    homeClass(project, map, each),
    abilitySystemIn(project, map, each),
  ]);
  if (!home || !concerned.includes(projectClass)) return null;
  return (
    <Section title={t('abilities.title')}>
      {second ? (
        <Hint>{t('abilities.both')}</Hint>
      ) : (
        <Segmented
          label={t('abilities.title')}
          value={home}
          options={ABILITY_HOMES.map((value) => ({ value, label: t(`abilities.${value}`) }))}
          onChange={moveTo}
        />
      )}
    </Section>
  );
}
