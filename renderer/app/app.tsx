import { type ReactNode, Suspense } from 'react';
import { useDialogs } from '../store/dialogs';
import { useT } from '../store/preferences';
import { useProjectStore } from '../store/project';
import { showView, useView } from '../store/view';
import { Dismiss } from '../ui/dialog';
import { Tabs } from '../ui/tabs';
import { Welcome } from '../welcome/welcome';
import styles from './app.module.css';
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
      <Dialogs />
      <Notices />
    </div>
  );
}

function Editor(): ReactNode {
  const t = useT();
  const view = useView((state) => state.view);
  const isPresented = useView((state) => state.presented === view);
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
      options={features.views.map(({ id, label }) => ({ value: id, label: t(label) }))}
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
