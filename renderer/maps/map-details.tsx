import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { isMapNameTaken } from '../../core/edits/new-map';
import { mapsOf } from '../../core/project/maps';
import { message } from '../../messages/translator';
import type { MapChange } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import { runCommand } from '../commands/run-command';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Field, Select, TextField } from '../ui/fields';
import { Menu, MenuItem } from '../ui/menu';
import { Hint, Row, Section } from '../ui/section';
import { arrowBetween, drawTravel, editMaps, showOnBoard } from './map-actions';
import { allGameModes, NetField } from './map-fields';

export function MapDetails({ map }: { map: GameMap }): ReactNode {
  const t = useT();
  const project = useProject();
  const maps = mapsOf(project);
  const change = (fields: Pick<MapChange, 'mode' | 'net'> & { name?: string }): boolean =>
    editMaps({ type: 'change-map', change: { ...fields, id: map.id } });
  const rename = (typed: string): void => {
    const name = typed.trim();
    if (isMapNameTaken(project, name, map.id)) notify(message('maps.name.taken', { name }), { tone: 'warning' });
    else if (name && name !== map.name) change({ name });
  };
  return (
    <>
      <Section title={t('maps.map')}>
        <Field label={t('maps.name')}>
          <TextField value={map.name} onCommit={rename} />
        </Field>
        <Field label="GameMode">
          <Select
            value={map.mode ?? ''}
            options={[
              ...allGameModes(project).map(({ id, name }) => ({ value: id, label: name })),
              { value: '', label: t('roster.stock') },
            ]}
            onChange={(mode) => change({ mode: mode || null })}
          />
        </Field>
        <NetField value={map.net} onChange={(net) => change({ net: net ?? null })} />
        <Row>
          <Button onClick={() => showOnBoard(map.id)}>{t('maps.show')}</Button>
          {maps.length > 1 && <Button onClick={() => runCommand('map.remove')}>{t('maps.remove')}</Button>}
        </Row>
      </Section>
      <Section title={t('maps.travel')}>
        <Row>
          <Menu
            trigger={
              <Button>
                {t('maps.travel.to')}
                <ChevronDown aria-hidden />
              </Button>
            }
          >
            {maps.map(({ id, name }) => (
              <MenuItem
                key={id}
                checked={arrowBetween(project, { from: map.id, to: id }) !== undefined}
                hint={id === map.id ? t('maps.travel.again') : undefined}
                onSelect={() => drawTravel({ from: map.id, to: id })}
              >
                {name}
              </MenuItem>
            ))}
          </Menu>
        </Row>
        {!project.travels?.length && <Hint>{t('maps.travel.none', { kind: t(`travel.${project.game.travel}`) })}</Hint>}
      </Section>
    </>
  );
}
