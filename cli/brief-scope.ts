import type { BriefScope } from '../core/assistant/brief';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';

interface ScopeOptions {
  readonly section?: string;
  readonly ids?: readonly string[];
  readonly problems?: boolean;
}

export function briefScopeOf({ section, ids = [], problems }: ScopeOptions): BriefScope {
  const scopes: BriefScope[] = [];
  if (section) scopes.push({ of: 'section', section });
  if (ids.length > 0) scopes.push({ of: 'cards', ids });
  if (problems) scopes.push({ of: 'problems' });
  if (scopes.length > 1) throw new UserError(message('brief.one-scope'));
  return scopes[0] ?? { of: 'all' };
}
