import { Plus, User, Users, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { patched } from '../../core/collections';
import { linksOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import type { Link } from '../../schemas/link';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Select } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import { kindOptions, openLinkDialog } from './link-dialog';
import styles from './links.module.css';
import { findingOn } from './links-overlay';

const PAGE = 12;

export function LinksSection({ card: { requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  const { id, skip } = requirement;
  const links = useProject((project) => linksOf(project, id));
  if (skip && links.length === 0) return null;
  const add = (
    <Button small look="quiet" icon={Plus} onClick={openLinkDialog}>
      {t('links.add.short')}
    </Button>
  );
  return (
    <Section title={t('links.title')} aside={add}>
      {links.length === 0 && <Hint>{t('links.none')}</Hint>}
      <LinkRows links={links} of={id} />
    </Section>
  );
}

/** A card's links, out and then in. */
export function LinkRows({ links, of }: { links: readonly Link[]; of: string }): ReactNode {
  const t = useT();
  return (
    <>
      <LinkList title={t('links.outgoing')} end="to" links={links.filter(({ from }) => from === of)} />
      <LinkList title={t('links.incoming')} end="from" links={links.filter(({ to }) => to === of)} />
    </>
  );
}

/** `end` says which end of each link is the other card. */
function LinkList({ title, end, links }: { title: string; end: 'from' | 'to'; links: readonly Link[] }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  if (links.length === 0) return null;
  // The key ignores the kind, so a row keeps the focus when its link's kind is changed.
  const sorted = links.toSorted((a, b) => a[end].localeCompare(b[end], 'en', { numeric: true })).slice(0, shown);
  const keyOf = (link: Link, index: number): string =>
    `${index - sorted.findIndex((each) => each[end] === link[end])} ${link[end]}`;
  return (
    <>
      <Hint>{title}</Hint>
      <ul aria-label={title} className={styles.list}>
        {sorted.map((link, index) => (
          <LinkRow key={keyOf(link, index)} link={link} end={end} />
        ))}
      </ul>
      {links.length > shown && (
        <Button small look="quiet" onClick={() => setShown(shown * 2)}>
          {t('links.more', { count: links.length - shown })}
        </Button>
      )}
    </>
  );
}

function LinkRow({ link, end }: { link: Link; end: 'from' | 'to' }): ReactNode {
  const t = useT();
  const analysis = useAnalysis();
  const finding = findingOn(analysis, link);
  const text = analysis.cards.get(link[end])?.requirement.text;
  const change = (fields: Partial<Link>): boolean =>
    edit([
      { type: 'remove-links', links: [link] },
      { type: 'add-links', links: [patched(link, fields)] },
    ]);
  const isPerPlayer = analysis.cards.get(link.to)?.holder?.facts.onePer === 'player';
  const kind = (
    <Select
      aria-label={t('links.kind-of', link)}
      value={link.kind}
      options={kindOptions(t)}
      onChange={(kind) => change({ kind })}
    />
  );
  return (
    <li>
      {end === 'to' && kind}
      <button type="button" className={styles.other} title={text} onClick={() => selectCards([link[end]])}>
        {finding && <ToneIcon tone={finding.severity} />} <small>{link[end]}</small> {text}
      </button>
      {end === 'from' && kind}
      {(isPerPlayer || link.otherPlayer) && (
        <IconButton
          small
          icon={link.otherPlayer ? Users : User}
          look={link.otherPlayer ? 'primary' : 'quiet'}
          label={t('links.other-player', link)}
          aria-pressed={link.otherPlayer === true}
          onClick={() => change({ otherPlayer: link.otherPlayer ? undefined : true })}
        />
      )}
      <IconButton
        small
        icon={X}
        label={t('links.remove', link)}
        onClick={() => edit({ type: 'remove-links', links: [link] })}
      />
    </li>
  );
}
