import { plural } from '../plural';
import type { Count, Named } from './parameters';

export const conventions = {
  'conventions.make': 'Always put cards like this here…',
  'conventions.always': 'Always put cards like this here',
  'conventions.open': 'Conventions…',
  'conventions.tag': 'Cards of the feature',
  'conventions.any': 'Any',
  'conventions.words': 'Cards with all of these words',
  'conventions.needs': ({ needs }: { needs: readonly string[] }) => `Cards with the same needs: ${needs.join(' · ')}`,
  'conventions.class': 'Belong in this class or a child of it',
  'conventions.reason': 'Why (optional)',
  'conventions.reach': ({ count, elsewhere }: Count & { elsewhere: number }) =>
    `It matches ${plural(count, 'card')} now.${elsewhere > 0 ? ` ${elsewhere} in another class will get a warning.` : ''}`,
  'conventions.no-condition': 'Say which cards it is about.',
  'conventions.hint':
    'A convention decides what Septet suggests, and overrules its advice on what is usual. It never hides an error.',
  'conventions.none':
    'This project has no conventions. Select a placed card, and choose “Always put cards like this here”.',
  'conventions.save': 'Save the convention',
  'conventions.edit': 'Edit the convention',
  'conventions.remove': 'Remove the convention',
  'conventions.copy': 'Copy from another project…',
  'conventions.copied': ({ count, name }: Count & Named) => `Copied ${plural(count, 'convention')} from ${name}.`,
  'conventions.not-copied': ({ names }: { names: readonly string[] }) =>
    `This project has no class like ${names.join(', ')}, so the conventions that go there were not copied.`,
};
