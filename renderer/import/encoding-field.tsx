import type { ReactNode } from 'react';
import { ENCODINGS, type Encoding } from '../../schemas/encoding';
import { useT } from '../store/preferences';
import { Field, Select } from '../ui/fields';

/** Shows the encoding that a text file was read in. Detection can be wrong, so the user may choose another. */
export function EncodingField({ value, onChange }: { value: Encoding; onChange(encoding: Encoding): void }): ReactNode {
  const t = useT();
  const options = ENCODINGS.map((each) => ({ value: each, label: t(`import.encoding.${each}`) }));
  return (
    <Field label={t('import.encoding')}>
      <Select value={value} options={options} onChange={onChange} />
    </Field>
  );
}
