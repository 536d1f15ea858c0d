const NOUNS = { card: 'card', class: 'class', document: 'document', review: 'review', signature: 'signature' };

export interface Subject {
  kind: keyof typeof NOUNS;
  id: string;
}

export const edits = {
  'edit.missing': ({ kind, id }: Subject) => `Nothing was changed: the project has no ${NOUNS[kind]} “${id}”.`,
  'edit.id-taken': ({ kind, id }: Subject) => `Nothing was changed: the project already has a ${NOUNS[kind]} “${id}”.`,
  'edit.missing-link': ({ from, to }: { from: string; to: string }) =>
    `Nothing was changed: the project has no such link from ${from} to ${to}.`,
  'edit.link-to-itself': ({ id }: { id: string }) => `Nothing was changed: ${id} cannot be linked to itself.`,
};
