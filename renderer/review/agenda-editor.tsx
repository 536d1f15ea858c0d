import { Play } from 'lucide-react';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { ownerOf } from '../../core/contract/owners';
import { groupBy } from '../../core/group-by';
import { ownersOf } from '../../core/project/labels';
import { searchFor } from '../../core/project/search';
import { agendaOf, walkOf } from '../../core/review/agenda';
import { startReview } from '../../core/review/meeting';
import { endedReviews } from '../../core/review/reviews';
import { toggled } from '../../core/toggled';
import type { Project } from '../../schemas/project';
import { type AgendaItem, TOPICS } from '../../schemas/review';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';
import { Checkbox, Field, Input, SearchField, Select } from '../ui/fields';
import { Row } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { splitList } from '../ui/split-list';
import { today } from '../ui/today';
import { WindowedList } from '../ui/windowed-list';
import { AgendaRow } from './agenda-row';
import { present } from './meeting';
import styles from './review.module.css';

const BUILDERS = { worst: agendaOf, walk: walkOf };
const ORDERS = ['worst', 'walk'] as const;

function matching(project: Project, query: string, owner: string): (item: AgendaItem) => boolean {
  const isFound = searchFor(query);
  return ({ id, rule }) => {
    const card = rule === undefined ? project.requirements.get(id) : { id: '', text: rule };
    return card !== undefined && isFound(card) && (!owner || ownerOf(project, card) === owner);
  };
}

/** The agenda is generated. The user can untick, filter and reorder its items before the review starts. */
export function AgendaEditor(): ReactNode {
  const t = useT();
  const project = useProject();
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('worst');
  const [attendees, setAttendees] = useState(() => endedReviews(project).at(-1)?.attendees.join(', ') ?? '');
  const [query, setQuery] = useState('');
  const [owner, setOwner] = useState('');
  const [hiddenTopics, setHiddenTopics] = useState<ReadonlySet<string>>(new Set());
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [moved, setMoved] = useState<{ ranks: ReadonlyMap<string, number>; to: number }>({ ranks: new Map(), to: -1 });

  const built = useMemo(() => BUILDERS[order](project), [order, project]);
  const all = built.toSorted((a, b) => (moved.ranks.get(a.id) ?? 0) - (moved.ranks.get(b.id) ?? 0));
  const byTopic = groupBy(built, ({ topic }) => topic);
  const shown = all.filter(({ topic }) => !hiddenTopics.has(topic)).filter(matching(project, query, owner));
  const agenda = shown.filter(({ id }) => !unticked.has(id));

  const move = (item: AgendaItem, to: number): void => {
    const next = all.filter((each) => each !== item).toSpliced(all.indexOf(shown[to] ?? item), 0, item);
    setMoved({ ranks: new Map(next.map(({ id }, rank) => [id, rank])), to });
  };
  const start = (event: FormEvent): void => {
    event.preventDefault();
    if (!edit(startReview({ date: today(), attendees: splitList(attendees), agenda }))) return;
    present();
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
          options={ORDERS.map((value) => ({ value, label: t(`review.order.${value}`) }))}
          onChange={(next) => {
            setOrder(next);
            setMoved({ ranks: new Map(), to: -1 });
          }}
        />
        <SearchField label={t('review.search')} value={query} onChange={({ target }) => setQuery(target.value)} />
        <Select
          aria-label={t('review.owner')}
          value={owner}
          options={[
            { value: '', label: t('review.any-owner') },
            ...ownersOf(project).map((value) => ({ value, label: value })),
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
