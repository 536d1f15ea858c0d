import { type ReactNode, useMemo } from 'react';
import { orphansOf, sortedClasses, summaryOf } from '../../core/code/class-summary';
import type { CodeCheck } from '../../core/code/drift/check-code';
import { type Drift, qualified } from '../../core/code/drift/drift';
import { isNetworked } from '../../core/code/framework-classes';
import type { CodeClass, Fault, Scan } from '../../core/code/scan';
import { factsOfSummary } from '../../core/code/summary-facts';
import { useT } from '../store/preferences';
import { selectCards, selectClass } from '../store/selection';
import { Empty } from '../ui/empty';
import { Chip } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import { Acceptances } from './acceptances';
import { CodeRow } from './code-row';
import { STANDING_TONES } from './standing-tones';

const keyOfDrift = (drift: Drift): string =>
  JSON.stringify([drift.message, 'card' in drift ? drift.card.id : 'projectClass' in drift && drift.projectClass.id]);

const keyOfFault = ({ rule, file, line, member }: Fault): string => `${rule} ${file} ${line} ${member}`;
const keyOfClass = ({ file, name }: CodeClass): string => `${file} ${name}`;

function select(drift: Drift): void {
  if ('card' in drift) selectCards([drift.card.id]);
  else if ('projectClass' in drift) selectClass(drift.projectClass.id);
}

export function DriftPage({ check: { pairing, drift } }: { check: CodeCheck }): ReactNode {
  const t = useT();
  if (drift.length === 0) return <Empty title={t('code.no-drift')} hint={t('code.no-drift.hint')} />;
  return (
    <WindowedList items={drift} rowHeight={88} keyOf={keyOfDrift}>
      {(each) => (
        <CodeRow
          row={keyOfDrift(each)}
          finding={each.rule}
          tone={each.severity}
          title={t(each.message)}
          details={['card' in each ? `${each.card.id} · ${each.card.text}` : undefined, t(each.reason)]}
          place={each.place}
          onSelect={() => select(each)}
        >
          <Acceptances pairing={pairing} drift={each} />
        </CodeRow>
      )}
    </WindowedList>
  );
}

export function FaultsPage({ findings }: { findings: readonly Fault[] }): ReactNode {
  const t = useT();
  if (findings.length === 0) return <Empty title={t('code.no-faults')} hint={t('code.no-faults.hint')} />;
  return (
    <WindowedList items={findings} rowHeight={56} keyOf={keyOfFault}>
      {(finding) => (
        <CodeRow
          row={keyOfFault(finding)}
          finding={finding.rule}
          tone={finding.severity}
          title={t(finding.message)}
          details={[t(finding.reason)]}
          place={finding}
        />
      )}
    </WindowedList>
  );
}

export function CardsPage({ check: { pairing, cards } }: { check: CodeCheck }): ReactNode {
  const t = useT();
  const items = useMemo(() => [...cards], [cards]);
  if (items.length === 0) return <Empty title={t('code.no-cards')} hint={t('code.no-cards.hint')} />;
  return (
    <WindowedList items={items} rowHeight={52} keyOf={([id]) => id}>
      {([id, { standing, found }]) => (
        <div data-requirement={id}>
          <CodeRow
            row={id}
            tone={STANDING_TONES[standing]}
            toneLabel=""
            title={`${id} · ${pairing.project.requirements.get(id)?.text}`}
            details={[[t(`code.standing.${standing}`), ...(found ? [qualified(found)] : [])].join(' · ')]}
            place={found?.member}
            onSelect={() => selectCards([id])}
          />
        </div>
      )}
    </WindowedList>
  );
}

/** The classes to list: framework classes, other networked classes, and those whose parent class is unknown. */
export function listedClasses(scan: Scan): CodeClass[] {
  const { framework, others } = sortedClasses(scan);
  return [...new Set([...framework, ...others.filter(isNetworked), ...orphansOf(scan)])];
}

export function ClassesPage({ scan, classes }: { scan: Scan; classes: readonly CodeClass[] }): ReactNode {
  const t = useT();
  if (classes.length === 0) return <Empty title={t('code.no-framework')} hint={t('code.no-framework.hint')} />;
  return (
    <WindowedList items={classes} rowHeight={60} keyOf={keyOfClass}>
      {(each) => (
        <CodeRow
          title={
            <>
              <strong>{each.name}</strong> <Chip base={each.base}>{each.base ?? each.root}</Chip>
            </>
          }
          details={factsOfSummary(summaryOf(scan, each)).map(([label, values]) =>
            t('code.fact', { label: t(label), values }),
          )}
          row={keyOfClass(each)}
          place={each}
        />
      )}
    </WindowedList>
  );
}

export function SkippedPage({ scan: { skipped } }: { scan: Scan }): ReactNode {
  const t = useT();
  if (skipped.length === 0) return <Empty title={t('code.none-skipped')} hint={t('code.none-skipped.hint')} />;
  return (
    <WindowedList items={skipped} rowHeight={52} keyOf={({ file }) => file}>
      {({ file, reason }) => <CodeRow row={file} title={file} details={[t(reason)]} />}
    </WindowedList>
  );
}
