import { message } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Card, Fix } from '../../judge/analysis';
import { placeByNeeds } from './derived-card';

/** Makes a secret public, and moves it to where public data of its kind belongs. */
export function showToEveryone(project: Project, { requirement: { id }, needs }: Card): Fix[] {
  if (needs.kind !== 'data' || needs.seenBy === 'everyone') return [];
  const change: { id: string; needs: Needs } = { id, needs: { ...needs, seenBy: 'everyone' } };
  return [
    {
      label: message('fix.show-to-everyone', { id }),
      edits: [{ type: 'change-requirements', changes: [change] }, ...placeByNeeds(project, [change])],
    },
  ];
}
