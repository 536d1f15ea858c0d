import { type ReactNode, Suspense, useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useDialogs } from '../store/dialogs';
import { useT } from '../store/preferences';
import { useProject, useProjectStore } from '../store/project';
import { showView, useView } from '../store/view';
import { Dismiss } from '../ui/dialog';
import { Tabs } from '../ui/tabs';
import { Welcome } from '../welcome/welcome';
import styles from './app.module.css';
import { ContextMenu } from './context-menu';
import { Contributions } from './contributions';
import { CrashBoundary } from './crash-boundary';
import { features } from './features';
import { Notices } from './notices';
import { TopBar } from './top-bar';

export function App(): ReactNode {
  const isOpen = useProjectStore((state) => state.isOpen);
  return (
    <div className={styles.app}>
      {isOpen ? (
        <Editor />
      ) : (
        <>
          <Contributions of={features.banners} props={{}} />
          <Welcome />
        </>
      )}
      <ContextMenu />
      <Dialogs />
      <Notices />
    </div>
  );
}

function Editor(): ReactNode {
  const t = useT();
  const view = useView((state) => state.view);
  const isPresented = useView((state) => state.presented === view);
  const views = useProject(useShallow((project) => features.views.filter(({ when }) => when?.(project) ?? true)));
  const isGone = !views.some(({ id }) => id === view);
  useEffect(() => {
    if (isGone) showView('board');
  }, [isGone]);
  const content = (
    <>
      <Contributions of={features.banners} props={{}} />
      <main className={styles.view}>
        <Contributions of={features.views.filter(({ id }) => id === view)} props={{}} />
      </main>
    </>
  );
  if (isPresented) return content;
  return (
    <Tabs
      label={t('app.views')}
      value={view}
      options={views.map(({ id, label }) => ({ value: id, label: t(label) }))}
      onChange={showView}
      bar={(tabs) => <TopBar tabs={tabs} />}
    >
      {content}
    </Tabs>
  );
}

function Dialogs(): ReactNode {
  return useDialogs().map(({ key, element, dismiss }) => (
    <Dismiss key={key} value={dismiss}>
      <CrashBoundary onCrash={dismiss}>
        <Suspense>{element}</Suspense>
      </CrashBoundary>
    </Dismiss>
  ));
}
