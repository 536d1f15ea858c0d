import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { Fix } from '../../judge/analysis';

export function travelSeamlessly({ game }: Project): Fix[] {
  if (game.travel === 'seamless') return [];
  const change = { game: { ...game, travel: 'seamless' as const } };
  return [{ label: message('fix.seamless'), edits: [{ type: 'change-settings', change }] }];
}
