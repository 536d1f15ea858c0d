import { FileCode2, FolderSearch, Link2, RefreshCw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { sureMatches } from '../../core/code/drift/acceptances';
import { standingsOf } from '../../core/code/drift/check-code';
import { faultsOf } from '../../core/code/faults/faults-of';
import { runCommand } from '../commands/run-command';
import { Inspector } from '../inspector/inspector';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Tabs } from '../ui/tabs';
import styles from './code.module.css';
import { CardsPage, ClassesPage, DriftPage, FaultsPage, listedClasses, SkippedPage } from './pages';
import { type CodePage, PAGES, type Scanned, useCode } from './scanned';
import { SourcePanel } from './source-panel';
import { useCheck } from './use-check';

export function CodeView(): ReactNode {
  const t = useT();
  const scanned = useCode((state) => state.scanned);
  const hasSelection = useSelection(({ cards, classId }) => cards.size > 0 || classId !== undefined);
  return (
    <div className={styles.view}>
      {scanned ? (
        <>
          <Checked {...scanned} />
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

function Checked({ folder, scan }: Scanned): ReactNode {
  const t = useT();
  const { page, shown } = useCode();
  const check = useCheck(scan);
  const findings = useMemo(() => faultsOf(scan), [scan]);
  const classes = useMemo(() => listedClasses(scan), [scan]);
  const matches = useMemo(() => sureMatches(check.pairing, check.drift), [check]);
  const pages: Record<CodePage, readonly [count: number, page: ReactNode]> = {
    drift: [check.drift.length, <DriftPage key="drift" check={check} />],
    faults: [findings.length, <FaultsPage key="faults" findings={findings} />],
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
        onChange={(next) => next !== page && useCode.setState({ page: next, shown: undefined })}
        bar={bar}
      >
        {pages[page][1]}
      </Tabs>
      {shown && (
        <SourcePanel folder={folder} place={shown.place} onClose={() => useCode.setState({ shown: undefined })} />
      )}
      <output className={styles.foot}>
        <span>{t('code.standings', standingsOf(check))}</span>
        <span>{t('code.folder', { name: folder.name, files: scan.files })}</span>
      </output>
    </div>
  );
}
