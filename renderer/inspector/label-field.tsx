import { type ReactNode, useId, useState } from 'react';
import type { Project } from '../../schemas/project';
import { currentProject } from '../store/project';
import { Field, TextField } from '../ui/fields';

const MOST_OFFERED = 200;

interface Props {
  readonly label: string;
  readonly value: string | undefined;
  /** Returns the values that the project already uses, which are suggested while typing. */
  known(project: Project): readonly string[];
  onCommit(value: string | undefined): void;
}

export function LabelField({ label, value = '', known, onCommit }: Props): ReactNode {
  const list = useId();
  const [suggestions, setSuggestions] = useState<readonly string[]>([]);
  return (
    <Field label={label}>
      <TextField
        list={list}
        value={value}
        onFocus={() => setSuggestions(known(currentProject()).slice(0, MOST_OFFERED))}
        onCommit={(typed) => onCommit(typed.trim() || undefined)}
      />
      <datalist id={list}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </Field>
  );
}
