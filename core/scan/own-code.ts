import type { CodeClass, FunctionDefinition } from './scan';

/** The names that the skeleton gives to the getter, the setter, the RepNotify and the delegate of a property. */
export function accessorsOf(property: string): string[] {
  const stem = property.replace(/^b(?=[A-Z])/, '');
  const named = [stem, `Current${stem}`].flatMap((each) => [`Get${each}`, `Set${each}`, `On${each}Changed`]);
  return [...named, `OnRep_${property}`, `Get${property}Attribute`];
}

/** The skeleton writes these in full, and adds a line to them for each property or component that needs one. */
const LISTING =
  /^(?:GetLifetimeReplicatedProps|PossessedBy|(?:CopyProperties|Reset|ResetForRespawn|GrantStartingAbilities)\d*)$/;
const PLUMBING = /^(?:GetAbilitySystemComponent|OnRep_PlayerState)$/;
const CARRIER = /^(?:Server|Client)\w+_Implementation$/;

export const isListing = (className: string, name: string): boolean => name === className || LISTING.test(name);

export const isStub = ({ statements }: FunctionDefinition): boolean => statements === 0;

/** The functions of a class that a programmer must have written, since the skeleton has none like them. */
export function ownCodeOf({ name: className, properties, definitions }: CodeClass): FunctionDefinition[] {
  const accessors = new Set(properties.flatMap(({ name }) => accessorsOf(name)));
  return definitions.filter((definition) => {
    const { name, statements } = definition;
    const isAccessor = accessors.has(name) || accessors.has(name.replace(/\d$/, ''));
    const isForwarding = CARRIER.test(name) && statements === 1;
    return !(isStub(definition) || isAccessor || isForwarding || isListing(className, name) || PLUMBING.test(name));
  });
}
