import { FilePlus2, FileText, FolderOpen, Gamepad2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../schemas/language';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import mark from '../app/mark.svg';
import { runCommand } from '../commands/run-command';
import { EXAMPLES } from '../examples/examples';
import { RecentProjects } from '../files/recent-projects';
import { host } from '../host/host';
import { usePreferences, useT } from '../store/preferences';
import { Hint, Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  const t = useT();
  return (
    <main className={styles.welcome}>
      <div className={styles.page}>
        <header className={styles.head}>
          <img src={mark} alt="" />
          <h1>Septet</h1>
          <Segmented
            label={t('welcome.language')}
            value={t.language}
            options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
            onChange={(language) => usePreferences.setState({ language })}
          />
          <p>{t('welcome.tagline')}</p>
        </header>
        <Section title={t('welcome.start')}>
          <WelcomeAction
            icon={FileText}
            title={t('welcome.document')}
            hint={t('welcome.document.hint')}
            onClick={() => runCommand('import.document')}
          />
          <WelcomeAction
            icon={FilePlus2}
            title={t('welcome.new')}
            hint={t('welcome.new.hint')}
            onClick={() => runCommand('file.new')}
          />
          <WelcomeAction
            icon={FolderOpen}
            title={t('welcome.open')}
            hint={t('welcome.open.hint')}
            onClick={() => runCommand('file.open')}
          />
          <Contributions of={features.welcomeActions} props={{}} />
        </Section>
        <div className={styles.side}>
          <Section title={t('welcome.examples')}>
            {EXAMPLES.map(({ id, title, summary }) => (
              <WelcomeAction
                key={id}
                icon={Gamepad2}
                title={t(title)}
                hint={t(summary)}
                onClick={() => runCommand(`example.${id}`)}
              />
            ))}
          </Section>
          {host.recent && (
            <Section title={t('files.recent')}>
              <RecentProjects empty={<Hint>{t('welcome.no-recent')}</Hint>} />
            </Section>
          )}
        </div>
      </div>
    </main>
  );
}

interface Props {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly hint: string;
  onClick(): void;
}

/** A large button on the welcome screen. */
export function WelcomeAction({ icon: Icon, title, hint, onClick }: Props): ReactNode {
  return (
    <button type="button" className={styles.action} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{title}</strong>
      <span>{hint}</span>
    </button>
  );
}
