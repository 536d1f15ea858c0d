import { clsx } from 'clsx';
import { Command as List } from 'cmdk';
import type { Ref } from 'react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type RankedClass, rankClasses } from '../../core/analysis/rank-classes';
import { sortedBy } from '../../core/collections';
import { purposeOf } from '../../core/project/classes';
import { searchFor } from '../../core/project/requirements';
import type { Card } from '../../core/rules/read-card';
import type { ProjectClass } from '../../schemas/project-class';
import { keyedClasses, useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Input } from '../ui/fields';
import { ClassName, ToneIcon } from '../ui/marks';
import { Key } from '../ui/section';
import styles from './class-picker.module.css';

interface Props {
  readonly cards: readonly Card[];
  /** Also offers the classes that are not on the chosen map. */
  readonly onAnyMap?: boolean;
  readonly input?: Ref<HTMLInputElement>;
  onPick(projectClass: ProjectClass): void;
  /** Reports the class that Enter or a click would pick, while the picker is in use. */
  onPoint?(projectClass: ProjectClass | undefined): void;
}

/** Finds a class for some cards by its name or purpose. The likeliest come first, each with its verdict. */
export function ClassPicker({ cards, onAnyMap, input, onPick, onPoint }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const chosenMap = useChosenMap();
  const map = onAnyMap ? undefined : chosenMap;
  const [query, setQuery] = useState('');
  const [pointed, setPointed] = useState('');
  const [isFocused, setFocused] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const ranked = useMemo(() => rankClasses(project, cards, map), [project, cards, map]);
  const isFound = searchFor(query);
  const hasName = ({ projectClass }: RankedClass): boolean => isFound({ id: '', text: projectClass.name });
  const found = ranked.filter(({ projectClass: { name, base, purpose = '' } }) =>
    isFound({ id: '', text: `${name} ${base} ${purpose}` }),
  );
  const keyed = keyedClasses();
  const isInUse = isFocused || isHovered;
  const pointedClass = isInUse
    ? found.find(({ projectClass }) => projectClass.id === pointed)?.projectClass
    : undefined;
  useEffect(() => onPoint?.(pointedClass), [onPoint, pointedClass]);
  return (
    <List
      label={t('picker.search')}
      shouldFilter={false}
      loop
      value={pointed}
      onValueChange={setPointed}
      className={clsx(styles.picker, isInUse && styles.inUse)}
    >
      <List.Input asChild value={query} onValueChange={setQuery}>
        <Input
          ref={input}
          placeholder={t('picker.search')}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
        />
      </List.Input>
      <List.List
        label={t('picker.search')}
        onPointerMove={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
      >
        <List.Empty>{t('palette.nothing')}</List.Empty>
        {sortedBy(found, (each) => Number(!hasName(each))).map(({ projectClass, verdict }) => {
          const { id, base, name } = projectClass;
          const pick = (): void => {
            setQuery('');
            setHovered(false);
            onPick(projectClass);
          };
          return (
            <List.Item key={id} value={id} title={purposeOf(projectClass, t)} onSelect={pick}>
              <span>{keyed.includes(projectClass) && <Key>{keyed.indexOf(projectClass) + 1}</Key>}</span>
              <ClassName base={base}>{name}</ClassName>
              {!verdict.isUnrelated && (cards.length === 1 || verdict.tone !== 'unknown') && (
                <small title={t(verdict.reason)}>
                  <ToneIcon tone={verdict.tone} /> {t(verdict.headline)}
                </small>
              )}
            </List.Item>
          );
        })}
      </List.List>
    </List>
  );
}
