import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { analyse } from './analyse';
import type { Finding } from './analysis';
import { linkFindings } from './assess';
import { settingOf } from './setting';
import { rankOf } from './severity';

/** The worst finding that a link would raise, if it were drawn. */
export function verdictOnLink(project: Project, link: Link): Finding | undefined {
  const { cards } = analyse(project);
  const [from, to] = [cards.get(link.from), cards.get(link.to)];
  return from && to && linkFindings({ link, from, to }, settingOf(project)).sort((a, b) => rankOf(a) - rankOf(b))[0];
}
