import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { actorsWithUnknownParent, factsOfSummary, sortedClasses, summaryOf } from '../../core/scan/class-summary';
import type { CodeCheck } from '../../core/scan/drift/check-code';
import { type Drift, qualifiedName } from '../../core/scan/drift/drift';
import { progressOf } from '../../core/scan/drift/progress-of';
import { isNetworked } from '../../core/scan/engine-classes';
import { type CodeClass, type CodeLocation, placeText, type Scan, type ScanFinding } from '../../core/scan/scan';
import { useT } from '../store/preferences';
import { selectCards, selectClass } from '../store/selection';
import { Empty } from '../ui/empty';
import { Chip, type Tone, ToneIcon } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import { AcceptButtons } from './accept-buttons';
import styles from './code.module.css';
import { useCodeStore } from './code-store';
import { standingLines, toneOfCard } from './use-code-check';

const keyOfDrift = (drift: Drift): string =>
  JSON.stringify([drift.message, 'card' in drift ? drift.card.id : 'projectClass' in drift && drift.projectClass.id]);

const keyOfFinding = ({ rule, file, line, member }: ScanFinding): string => `${rule} ${file} ${line} ${member}`;
const keyOfClass = ({ file, name }: CodeClass): string => `${file} ${name}`;

function selectDriftSubject(drift: Drift): void {
  if ('card' in drift) selectCards([drift.card.id]);
  else if ('projectClass' in drift) selectClass(drift.projectClass.id);
}

export function DriftPage({ check }: { check: CodeCheck }): ReactNode {
  const t = useT();
  const { pairing, drift, unread } = check;
  const { stub, unchecked } = progressOf(check).total;
  const isPartial = unread.size + unchecked > 0;
  if (drift.length === 0 && stub > 0)
    return <Empty title={t('code.no-drift.stubs', { count: stub })} hint={t('code.no-drift.hint')} />;
  if (drift.length === 0)
    return <Empty title={t(isPartial ? 'code.no-drift.partly' : 'code.no-drift')} hint={t('code.no-drift.hint')} />;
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
          onSelect={() => selectDriftSubject(each)}
        >
          <AcceptButtons pairing={pairing} drift={each} />
        </CodeRow>
      )}
    </WindowedList>
  );
}

export function FindingsPage({ findings }: { findings: readonly ScanFinding[] }): ReactNode {
  const t = useT();
  if (findings.length === 0) return <Empty title={t('code.no-findings')} hint={t('code.no-findings.hint')} />;
  return (
    <WindowedList items={findings} rowHeight={56} keyOf={keyOfFinding}>
      {(finding) => (
        <CodeRow
          row={keyOfFinding(finding)}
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

export function CardsPage({ check }: { check: CodeCheck }): ReactNode {
  const t = useT();
  const { pairing, cards } = check;
  const items = useMemo(() => [...cards], [cards]);
  if (items.length === 0) return <Empty title={t('code.no-cards')} hint={t('code.no-cards.hint')} />;
  return (
    <WindowedList items={items} rowHeight={52} keyOf={([id]) => id}>
      {([id, inCode]) => (
        <div data-requirement={id}>
          <CodeRow
            row={id}
            tone={toneOfCard(check, id)}
            toneLabel=""
            title={`${id} · ${pairing.project.requirements.get(id)?.text}`}
            details={[
              [inCode.found && qualifiedName(inCode.found), ...standingLines(check, id, t)].filter(Boolean).join(' · '),
            ]}
            place={inCode.found?.member}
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
  return [...new Set([...framework, ...others.filter(isNetworked), ...actorsWithUnknownParent(scan)])];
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
              {each.asset?.pack && (
                <>
                  {' '}
                  <Chip>{t('code.stock.mark')}</Chip>
                </>
              )}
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

interface CodeRowProps {
  /** The row's key in its list. */
  readonly row: string;
  readonly tone?: Tone;
  readonly toneLabel?: string;
  readonly title: ReactNode;
  /** Secondary lines shown under the title. */
  readonly details: readonly (string | undefined)[];
  readonly place?: CodeLocation;
  /** The rule id, if the row shows a finding. */
  readonly finding?: string;
  onSelect?(): void;
  readonly children?: ReactNode;
}

/** A row on any page of the Code view. Clicking it shows the source at its location. */
function CodeRow({
  row,
  tone,
  toneLabel,
  title,
  details,
  place,
  finding,
  onSelect,
  children,
}: CodeRowProps): ReactNode {
  const isShown = useCodeStore(({ shown }) => shown?.row === row);
  const select = (): void => {
    useCodeStore.setState({ shown: place && { row, place } });
    onSelect?.();
  };
  const content = (
    <>
      <span>{title}</span>
      {place && <code title={place.file}>{placeText({ file: place.file.replace(/.*\//, ''), line: place.line })}</code>}
      {details.map((detail) => detail && <small key={detail}>{detail}</small>)}
    </>
  );
  return (
    <div data-finding={finding} className={clsx(styles.row, isShown && styles.shown)}>
      {tone && <ToneIcon tone={tone} label={toneLabel} />}
      <div>
        {place || onSelect ? (
          <button type="button" className={styles.text} aria-current={isShown} onClick={select}>
            {content}
          </button>
        ) : (
          <div className={styles.text}>{content}</div>
        )}
        {children}
      </div>
    </div>
  );
}
