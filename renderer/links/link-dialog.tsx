import { Command as List } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { verdictOnLink } from '../../core/analysis/verdict';
import { isJudged } from '../../core/project/classes';
import { linksOf, searchFor } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import { likelyLink } from '../../core/rules/likely-link';
import type { Translator } from '../../messages/translator';
import { LINK_KINDS, type Link, type LinkKind } from '../../schemas/link';
import type { Kind } from '../../schemas/needs';
import palette from '../palette/palette.module.css';
import { currentAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectedCards } from '../store/selection';
import { Dialog } from '../ui/dialog';
import { Input, type SelectOption } from '../ui/fields';
import { cardSubject, openLiveDialog } from '../ui/live-dialog';
import { ClassName, ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { Segmented } from '../ui/segmented';
import styles from './links.module.css';

const MAX_CARDS = 50;
const DEFAULT_LINK_KINDS: Partial<Record<Kind, LinkKind>> = { rule: 'writes', action: 'writes', input: 'calls' };

/** Opens a dialog that searches for a card, and links the selected card to it. */
export async function openLinkDialog(): Promise<void> {
  const [id] = selectedCards();
  if (id === undefined) return;
  const link = await openLiveDialog<Assessment, Link>(cardSubject(id), (card, close) => (
    <LinkDialog card={card} close={close} />
  ));
  if (link) edit({ type: 'add-links', links: [link] });
}

/** Returns matching cards that lack this link: an exact id match first, then likely targets, then the rest. */
function candidates(card: Assessment, kind: LinkKind, query: string): Assessment[] {
  const { id } = card.requirement;
  const linked = linksOf(currentProject(), id).filter((link) => link.from === id && link.kind === kind);
  const taken = new Set([id, ...linked.map(({ to }) => to)]);
  const isFound = searchFor(query);
  const ranks: [named: Assessment[], suited: Assessment[], others: Assessment[]] = [[], [], []];
  for (const other of currentAnalysis().cards.values()) {
    const { requirement } = other;
    if (taken.has(requirement.id) || !isJudged(requirement) || !isFound(requirement)) continue;
    const isNamed = requirement.id.toLowerCase() === query.trim().toLowerCase();
    ranks[isNamed ? 0 : likelyLink(card, other)?.from === id ? 1 : 2].push(other);
  }
  return ranks.flatMap((rank) => rank.slice(0, MAX_CARDS)).slice(0, MAX_CARDS);
}

function LinkDialog({ card, close }: { card: Assessment; close(link: Link): void }): ReactNode {
  const t = useT();
  const { id, text } = card.requirement;
  const [kind, setKind] = useState((card.needs.kind && DEFAULT_LINK_KINDS[card.needs.kind]) ?? 'reads');
  const [query, setQuery] = useState('');
  return (
    <Dialog title={t('links.from', { id })} size="medium">
      <Hint>{text}</Hint>
      <Segmented<LinkKind> label={t('links.kind')} value={kind} options={kindOptions(t)} onChange={setKind} />
      <List label={t('links.search')} shouldFilter={false} loop className={palette.palette}>
        <List.Input asChild autoFocus value={query} onValueChange={setQuery}>
          <Input placeholder={t('links.search')} />
        </List.Input>
        <List.List label={t('links.search')}>
          <List.Empty>{t('links.no-match')}</List.Empty>
          {candidates(card, kind, query).map(({ requirement: other, holder }) => {
            const link = { from: id, to: other.id, kind };
            const finding = verdictOnLink(currentProject(), link);
            return (
              <List.Item key={other.id} value={other.id} onSelect={() => close(link)}>
                <span>
                  <small>{other.id}</small> {other.text}
                </span>
                <span className={styles.where} title={finding && t(finding.message)}>
                  {finding && <ToneIcon tone={finding.severity} />}
                  {holder && <ClassName base={holder.base} />}
                </span>
              </List.Item>
            );
          })}
        </List.List>
      </List>
    </Dialog>
  );
}

export function kindOptions(t: Translator): SelectOption<LinkKind>[] {
  return LINK_KINDS.map((value) => ({ value, label: t(`link.${value}`) }));
}
