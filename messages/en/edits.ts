const NOUNS = {
  card: 'card',
  class: 'class',
  map: 'map',
  document: 'document',
  review: 'review',
  comment: 'comment',
  signature: 'signature',
};

export interface Subject {
  kind: keyof typeof NOUNS;
  id: string;
}

interface Reference {
  name: string;
  field: string;
  target: string;
}

export const edits = {
  'edit.missing': ({ kind, id }: Subject) => `Nothing was changed: the project has no ${NOUNS[kind]} “${id}”.`,
  'edit.id-taken': ({ kind, id }: Subject) => `Nothing was changed: the project already has a ${NOUNS[kind]} “${id}”.`,
  'edit.missing-link': ({ from, to }: { from: string; to: string }) =>
    `Nothing was changed: the project has no such link from ${from} to ${to}.`,
  'edit.missing-travel': ({ from, to }: { from: string; to: string }) =>
    `Nothing was changed: the project has no travel from “${from}” to “${to}”.`,
  'edit.missing-convention': 'Nothing was changed: the project has no such convention.',
  'edit.not-a-game-mode': ({ name }: { name: string }) => `Nothing was changed: ${name} is not a GameMode.`,
  'edit.other-base': ({ name, target }: Reference) =>
    `Nothing was changed: ${name} cannot derive from ${target}, which is another kind of engine class.`,
  'edit.not-a-controller': ({ name, target }: Reference) =>
    `Nothing was changed: ${target} is not a controller, so it cannot possess ${name}.`,
  'edit.circle': ({ name, field }: Reference) =>
    `Nothing was changed: ${name} would be its own ${field === 'parent' ? 'parent' : 'owner'}.`,
  'edit.link-to-itself': ({ id }: { id: string }) => `Nothing was changed: ${id} cannot be linked to itself.`,
  'edit.detail-of-detail': ({ id, partOf }: { id: string; partOf: string }) =>
    `Nothing was changed: ${id} cannot be a detail of ${partOf}, which is itself a detail.`,
};
