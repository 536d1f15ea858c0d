import { FolderCode } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Assessment } from '../../core/rules/finding';
import type { ProjectClass } from '../../schemas/project-class';
import type { Feature } from '../app/features';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import { useT } from '../store/preferences';
import { edit, hasProject } from '../store/project';
import { Checkbox } from '../ui/fields';
import { Hint, Section } from '../ui/section';
import { WelcomeAction } from '../welcome/welcome';
import { useCodeStore } from './code-store';

function BlueprintSection({ projectClass: { id, base, blueprint } }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  if (base === 'Backend') return undefined;
  return (
    <Section title={t('code.view')}>
      <Checkbox
        checked={blueprint ?? false}
        onChange={(checked) => edit({ type: 'change-class', change: { id, blueprint: checked || null } })}
      >
        {t('code.blueprint')}
      </Checkbox>
      {blueprint && <Hint>{t('code.blueprint.hint')}</Hint>}
    </Section>
  );
}

const CodeView = lazy(async () => ({ default: (await import('./code-view')).CodeView }));
const CardInCode = lazy(async () => ({ default: (await import('./card-in-code')).CardInCode }));

function StartFromCode(): ReactNode {
  const t = useT();
  return (
    <WelcomeAction
      icon={FolderCode}
      title={t('code.start')}
      hint={t('code.start.hint')}
      onClick={() => runCommand('code.start')}
    />
  );
}

function CodeSection({ card }: { card: Assessment }): ReactNode {
  const scanned = useCodeStore((state) => state.scanned);
  return scanned && card.holder && <CardInCode id={card.requirement.id} scan={scanned.scan} />;
}

/** A browser opens its folder picker only right after a click, so this asks for the folder before the lazy import. */
async function withFolder(action: 'checkFolder' | 'startFromCode'): Promise<void> {
  const folder = await host.pickFolder();
  await (await import('./scan-actions'))[action](folder);
}

export const feature: Feature = {
  views: [{ id: 'code', order: 60, label: 'code.view', Component: CodeView }],
  welcomeActions: [{ id: 'code', order: 10, Component: StartFromCode }],
  cardSections: [{ id: 'code', order: 72, Component: CodeSection }],
  classSections: [{ id: 'blueprint', order: 70, Component: BlueprintSection }],
  commands: [
    { id: 'code.start', label: 'code.start.command', menu: ['file', 35], perform: () => withFolder('startFromCode') },
    {
      id: 'code.check',
      label: 'code.check',
      menu: ['file', 36],
      when: hasProject,
      perform: () => withFolder('checkFolder'),
    },
    {
      id: 'code.rescan',
      label: 'code.rescan',
      when: () => useCodeStore.getState().scanned !== undefined,
      perform: async () => (await import('./scan-actions')).checkFolder(useCodeStore.getState().scanned?.folder),
    },
    {
      id: 'code.skeleton',
      label: 'code.skeleton.command',
      menu: ['file', 53],
      when: hasProject,
      perform: async () => (await import('./skeleton-dialog')).openSkeleton(),
    },
  ],
};
