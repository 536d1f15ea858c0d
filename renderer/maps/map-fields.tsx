import type { ReactNode } from 'react';
import { FACTS, isGameMode } from '../../core/unreal/facts';
import { NET_MODES, type NetMode } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Field, Select } from '../ui/fields';

export const allGameModes = ({ classes }: Project): ProjectClass[] =>
  classes.filter(({ base }) => isGameMode(FACTS[base]));

export function NetField({ value, onChange }: { value?: NetMode; onChange(net?: NetMode): void }): ReactNode {
  const t = useT();
  const gameNet = useProject(({ game }) => game.net);
  return (
    <Field label={t('game.net')}>
      <Select<NetMode | 'game'>
        value={value ?? 'game'}
        options={[
          { value: 'game', label: t('maps.net.game', { net: t(`net.${gameNet}`) }) },
          ...NET_MODES.map((net) => ({ value: net, label: t(`net.${net}`) })),
        ]}
        onChange={(net) => onChange(net === 'game' ? undefined : net)}
      />
    </Field>
  );
}
