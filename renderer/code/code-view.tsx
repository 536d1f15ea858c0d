import { FileCode2, FolderSearch, Link2, RefreshCw, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { sureMatches } from '../../core/scan/drift/acceptances';
import type { CodeCheck } from '../../core/scan/drift/check-code';
import { progressOf } from '../../core/scan/drift/progress-of';
import { scanFindings } from '../../core/scan/findings/scan-findings';
import { type CodeLocation, placeText } from '../../core/scan/scan';
import { decodeText } from '../../formats/read/decode-text';
import { WHOLE_SOURCE } from '../../formats/read/scan-project';
import { runCommand } from '../commands/run-command';
import type { Folder } from '../host/host-interface';
import { Inspector } from '../inspector/inspector';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { ToneIcon } from '../ui/marks';
import { Panel } from '../ui/panel';
import { Tabs } from '../ui/tabs';
import { blueprintOutline } from './blueprint-outline';
import styles from './code.module.css';
import { CardsPage, ClassesPage, DriftPage, FindingsPage, listedClasses, SkippedPage } from './code-pages';
import { type CodePage, PAGES, type ScannedFolder, useCodeStore } from './code-store';
import { ProgressPage } from './progress-page';
import { SourceLines } from './source-lines';
import { useCodeCheck } from './use-code-check';

export function CodeView(): ReactNode {
  const t = useT();
  const scanned = useCodeStore((state) => state.scanned);
  const hasSelection = useSelection(({ cards, classId }) => cards.size > 0 || classId !== undefined);
  return (
    <div className={styles.view}>
      {scanned ? (
        <>
          <ScanResults {...scanned} />
          {hasSelection && <Inspector />}
        </>
      ) : (
        <Empty title={t('code.empty')} hint={t('code.empty.hint')}>
          <Button look="primary" icon={FolderSearch} onClick={() => runCommand('code.check')}>
            {t('code.check')}
          </Button>
          <Button icon={FileCode2} onClick={() => runCommand('code.skeleton')}>
            {t('code.skeleton.command')}
          </Button>
        </Empty>
      )}
    </div>
  );
}

function ScanResults({ folder, scan }: ScannedFolder): ReactNode {
  const t = useT();
  const { page, packs, shown } = useCodeStore();
  const check = useCodeCheck(scan);
  const findings = useMemo(() => scanFindings(scan, packs), [scan, packs]);
  const classes = useMemo(() => listedClasses(scan), [scan]);
  const matches = useMemo(() => sureMatches(check.pairing, check.drift), [check]);
  const { total } = progressOf(check);
  const pages: Record<CodePage, readonly [count: number | string, page: ReactNode]> = {
    progress: [`${total.built}/${check.cards.size}`, <ProgressPage key="progress" check={check} />],
    drift: [check.drift.length, <DriftPage key="drift" check={check} />],
    findings: [findings.length, <FindingsPage key="findings" findings={findings} />],
    cards: [check.cards.size, <CardsPage key="cards" check={check} />],
    classes: [classes.length, <ClassesPage key="classes" scan={scan} classes={classes} />],
    skipped: [scan.skipped.length, <SkippedPage key="skipped" scan={scan} />],
  };
  const bar = (tabs: ReactNode): ReactNode => (
    <div className={styles.tools}>
      {tabs}
      {matches.length > 0 && (
        <Button look="primary" icon={Link2} onClick={() => edit({ type: 'change-requirements', changes: matches })}>
          {t('code.match-all', { count: matches.length })}
        </Button>
      )}
      <Button icon={RefreshCw} onClick={() => runCommand('code.rescan')}>
        {t('code.rescan')}
      </Button>
      <IconButton icon={FolderSearch} label={t('code.other-folder')} onClick={() => runCommand('code.check')} />
      <IconButton icon={FileCode2} label={t('code.skeleton.command')} onClick={() => runCommand('code.skeleton')} />
    </div>
  );
  return (
    <div className={styles.main}>
      <Tabs
        label={t('code.view')}
        value={page}
        options={PAGES.map((value) => ({ value, label: `${t(`code.page.${value}`)} ${pages[value][0]}` }))}
        onChange={(next) => next !== page && useCodeStore.setState({ page: next, shown: undefined })}
        bar={bar}
      >
        {pages[page][1]}
      </Tabs>
      {check.unread.size > 0 && <UnreadClasses check={check} folder={folder} />}
      {shown && (
        <SourcePanel
          folder={folder}
          scan={scan}
          place={shown.place}
          onClose={() => useCodeStore.setState({ shown: undefined })}
        />
      )}
      <output className={styles.foot}>
        <span>{t('code.standings', total)}</span>
        <span>{t('code.folder', { name: folder.name, files: scan.files })}</span>
        <span className={styles.limits}>
          {t('code.limits')} {folder.isSnapshot && t('code.snapshot')}
        </span>
      </output>
    </div>
  );
}

function UnreadClasses({ check, folder }: { check: CodeCheck; folder: Folder }): ReactNode {
  const t = useT();
  return (
    <div className={styles.unread}>
      <ToneIcon tone="warning" />
      <p>{t('code.unread-classes', { names: [...check.unread.keys()].map(({ name }) => name) })}</p>
      <Button small onClick={() => useCodeStore.setState({ page: 'skipped', shown: undefined })}>
        {t('code.show-skipped')}
      </Button>
      {folder.isSnapshot && (
        <Button small look="primary" onClick={() => runCommand('code.check')}>
          {t('code.choose-again')}
        </Button>
      )}
    </div>
  );
}

interface SourcePanelProps extends ScannedFolder {
  readonly place: CodeLocation;
  onClose(): void;
}

function SourcePanel({ folder, scan, place, onClose }: SourcePanelProps): ReactNode {
  const t = useT();
  const blueprint = scan.classes.find(({ asset, file }) => asset && file === place.file);
  const outline = blueprint && blueprintOutline(scan, blueprint, t);
  return (
    <Panel name="source" label={t('code.source')} side="bottom" size="clamp(190px, 32vh, 380px)">
      <header className={styles.path}>
        <h2>{placeText(place)}</h2>
        <IconButton small icon={X} label={t('app.close')} onClick={onClose} />
      </header>
      {outline ? (
        <SourceLines
          key={placeText(place)}
          text={outline.map(({ text }) => text.replace(/[\r\n]+/g, ' ')).join('\n')}
          label={place.file}
          marked={Math.max(1, outline.findIndex(({ member }) => member === place.member) + 1)}
        />
      ) : (
        <SourceFile folder={folder} place={place} />
      )}
    </Panel>
  );
}

/** Shows the source around a line. It reads the file from disk again, since a scan does not keep the text. */
function SourceFile({ folder, place: { file, line } }: Pick<SourcePanelProps, 'folder' | 'place'>): ReactNode {
  const [read, setRead] = useState<{ file: string; text: string }>();
  useEffect(() => {
    let isCurrent = true;
    void attempt(async () => {
      const { text } = await decodeText(await folder.read(file, WHOLE_SOURCE));
      if (isCurrent) setRead({ file, text });
    });
    return () => {
      isCurrent = false;
    };
  }, [folder, file]);
  return read?.file === file && <SourceLines key={line} text={read.text} label={file} marked={line} />;
}
