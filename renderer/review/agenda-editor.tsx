import { ArrowDown, ArrowUp, ArrowUpToLine, Play } from 'lucide-react';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { groupBy, toggled } from '../../core/collections';
import { ownerOf } from '../../core/contract/owners';
import { classById, classOf } from '../../core/project/classes';
import {
  commentsOn,
  describeComment,
  isClassKey,
  quotationOf,
  standingComments,
  subjectText,
} from '../../core/project/comments';
import { assigneesOf, searchFor } from '../../core/project/requirements';
import { agendaByClass, agendaOf, agendaOfComments, findingOf } from '../../core/review/agenda';
import { endedReviews, ruleTitle, startReview } from '../../core/review/reviews';
import { targetLabel } from '../../core/rules/suggestion';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { type AgendaItem, TOPICS } from '../../schemas/review';
import { UnagreedStructure } from '../assistant/marks';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Checkbox, Field, Input, SearchField, Select, splitList } from '../ui/fields';
import { Chip, ClassName, ToneIcon } from '../ui/marks';
import { Row } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { today } from '../ui/today';
import { WindowedList } from '../ui/windowed-list';
import { type AgendaOrder, startPresenting, useMeeting } from './meeting';
import styles from './review.module.css';

const AGENDA_BUILDERS = { worst: agendaOf, walk: agendaByClass, comments: agendaOfComments };

/** An item that is no card is searched and assigned as if it were one. */
function asCard(project: Project, { id, rule }: AgendaItem, t: Translator): Requirement {
  if (rule !== undefined) return { id: '', text: `${rule} ${ruleTitle(rule, t)}` };
  const [comment] = commentsOn(project, id);
  const owner = comment?.of === 'class' ? classById(project, comment.on)?.owner : undefined;
  return project.requirements.get(id) ?? { id, text: subjectText(project, id) ?? '', owner };
}

function agendaFilter(project: Project, query: string, owner: string, t: Translator): (item: AgendaItem) => boolean {
  const isFound = searchFor(query);
  return (item) => {
    const card = asCard(project, item, t);
    return isFound(card) && (!owner || ownerOf(project, card) === owner);
  };
}

/** The agenda is generated. The user can untick, filter and reorder its items before the review starts. */
export function AgendaEditor(): ReactNode {
  const t = useT();
  const project = useProject();
  const hasComments = useMemo(() => agendaOfComments(project).length > 0, [project]);
  const orders: AgendaOrder[] = hasComments ? ['worst', 'walk', 'comments'] : ['worst', 'walk'];
  const order = useMeeting((meeting) => (orders.includes(meeting.order) ? meeting.order : 'worst'));
  const [attendees, setAttendees] = useState(() => endedReviews(project).at(-1)?.attendees.join(', ') ?? '');
  const [query, setQuery] = useState('');
  const [owner, setOwner] = useState('');
  const [hiddenTopics, setHiddenTopics] = useState<ReadonlySet<string>>(new Set());
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [moved, setMoved] = useState<{ ranks: ReadonlyMap<string, number>; to: number }>({ ranks: new Map(), to: -1 });

  const built = useMemo(() => AGENDA_BUILDERS[order](project), [order, project]);
  const all = built.toSorted((a, b) => (moved.ranks.get(a.id) ?? 0) - (moved.ranks.get(b.id) ?? 0));
  const byTopic = groupBy(built, ({ topic }) => topic);
  const shown = all.filter(({ topic }) => !hiddenTopics.has(topic)).filter(agendaFilter(project, query, owner, t));
  const agenda = shown.filter(({ id }) => !unticked.has(id));

  const move = (item: AgendaItem, to: number): void => {
    const next = all.filter((each) => each !== item).toSpliced(all.indexOf(shown[to] ?? item), 0, item);
    setMoved({ ranks: new Map(next.map(({ id }, rank) => [id, rank])), to });
  };
  const start = (event: FormEvent): void => {
    event.preventDefault();
    if (!edit(startReview({ date: today(), attendees: splitList(attendees), agenda }))) return;
    startPresenting();
  };

  if (project.requirements.size === 0) return <Empty title={t('review.no-cards')} hint={t('review.no-cards.hint')} />;
  return (
    <div className={styles.page}>
      <form className={styles.start} onSubmit={start}>
        <Field label={t('review.attendees')}>
          <Input value={attendees} onChange={({ target }) => setAttendees(target.value)} />
        </Field>
        <Button type="submit" look="primary" icon={Play} disabled={agenda.length === 0}>
          {t('review.start.count', { count: agenda.length })}
        </Button>
      </form>
      <Row>
        <Segmented
          label={t('review.order')}
          value={order}
          options={orders.map((value) => ({ value, label: t(`review.order.${value}`) }))}
          onChange={(next) => {
            useMeeting.setState({ order: next });
            setMoved({ ranks: new Map(), to: -1 });
          }}
        />
        <SearchField label={t('review.search')} value={query} onChange={({ target }) => setQuery(target.value)} />
        <Select
          aria-label={t('review.owner')}
          value={owner}
          options={[
            { value: '', label: t('review.any-owner') },
            ...assigneesOf(project).map((value) => ({ value, label: value })),
          ]}
          onChange={setOwner}
        />
      </Row>
      <fieldset className={styles.topics} aria-label={t('review.topics')}>
        {TOPICS.filter((topic) => byTopic.has(topic)).map((topic) => (
          <Checkbox
            key={topic}
            checked={!hiddenTopics.has(topic)}
            onChange={() => setHiddenTopics(toggled(hiddenTopics, topic))}
          >
            {`${t(`topic.${topic}`)} (${byTopic.get(topic)?.length})`}
          </Checkbox>
        ))}
      </fieldset>
      <UnagreedStructure />
      {shown.length === 0 ? (
        <Empty
          title={t(built.length > 0 ? 'review.none-match' : 'review.nothing')}
          hint={built.length > 0 ? undefined : t('review.nothing.hint')}
        />
      ) : (
        <WindowedList className={styles.agenda} items={shown} rowHeight={37} keyOf={({ id }) => id} reveal={moved.to}>
          {(item, index) => (
            <AgendaRow
              item={item}
              isTicked={!unticked.has(item.id)}
              onTick={() => setUnticked(toggled(unticked, item.id))}
              onMove={(by) => move(item, Math.max(0, Math.min(shown.length - 1, index + by)))}
            />
          )}
        </WindowedList>
      )}
    </div>
  );
}

interface AgendaRowProps {
  readonly item: AgendaItem;
  readonly isTicked: boolean;
  onTick(): void;
  onMove(by: number): void;
}

function AgendaRow({ item, isTicked, onTick, onMove }: AgendaRowProps): ReactNode {
  const t = useT();
  const project = useProject();
  const { topic, rule } = item;
  const card = rule === undefined ? project.requirements.get(item.id) : undefined;
  const holder = card && classOf(project, card);
  const finding = findingOf(project, item);
  const isClass = !card && isClassKey(item.id);
  const text = card?.text ?? subjectText(project, item.id);
  const name = rule === undefined ? (isClass && text) || item.id : ruleTitle(rule, t);
  const isGone = commentsOn(project, item.id).some((each) => !quotationOf(project, each));
  const said = standingComments(project, item.id).map((each) => describeComment(project, each, t));
  return (
    <div className={styles.item} data-requirement={card?.id}>
      <input type="checkbox" aria-label={t('review.include', { name })} checked={isTicked} onChange={onTick} />
      <span>
        {(topic === 'error' || topic === 'warning') && <ToneIcon tone={topic} label="" />} {t(`topic.${topic}`)}
      </span>
      <small>{rule !== undefined ? t('review.project') : isClass ? t('comment.a-class') : item.id}</small>
      <p>
        {text}
        {finding && <small>{t(finding.message)}</small>}
        {said.length > 0 && <small className={styles.said}>{said.join(' · ')}</small>}
      </p>
      <span className={styles.holder} title={holder?.name}>
        {holder && <ClassName base={holder.base}>{targetLabel(project, holder).name}</ClassName>}
        {isGone && <Chip>{t('comment.since.gone')}</Chip>}
      </span>
      <div>
        <IconButton
          small
          icon={ArrowUpToLine}
          label={t('review.first', { name })}
          onClick={() => onMove(Number.NEGATIVE_INFINITY)}
        />
        <IconButton small icon={ArrowUp} label={t('review.earlier', { name })} onClick={() => onMove(-1)} />
        <IconButton small icon={ArrowDown} label={t('review.later', { name })} onClick={() => onMove(1)} />
      </div>
    </div>
  );
}
