import { Pencil, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { conventionLike, mainNeedsOf } from '../../core/actions/conventions';
import { patched } from '../../core/collections';
import { ruleById } from '../../core/rules/all-rules';
import type { Assessment, Finding } from '../../core/rules/finding';
import type { Feature } from '../app/features';
import { runCommand } from '../commands/run-command';
import { currentAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { hasProject } from '../store/project';
import { selectedCards } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Hint, Row, Section } from '../ui/section';

function selectedPlacedCard(): Assessment | undefined {
  const [id = '', ...others] = selectedCards();
  const card = currentAnalysis().cards.get(id);
  return card?.holder && others.length === 0 ? card : undefined;
}

async function alwaysPutHere(card: Assessment | undefined): Promise<void> {
  if (!card?.holder) return;
  const { editConvention } = await import('./convention-dialog');
  // A waiver that the convention makes needless has already given the reason.
  const reason = card.requirement.waivers?.find(({ rule }) => isOverruledByConvention(rule))?.reason;
  const convention = patched(conventionLike(card, card.holder.classId), { reason });
  await editConvention({ convention, needs: mainNeedsOf(card.needs) });
}

function isOverruledByConvention(id: string): boolean {
  const rule = ruleById(id);
  return rule?.scope === 'placement' && rule.isConventional === true;
}

/** It stands beside a warning, waived or not, that only says what is usual. */
function AlwaysButton({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  if (finding.severity === 'error' || !isOverruledByConvention(finding.rule)) return null;
  const label = t('conventions.make');
  const onClick = () => alwaysPutHere(currentAnalysis().cards.get(finding.requirement ?? ''));
  return <IconButton small icon={Pin} label={label} onClick={onClick} />;
}

function ConventionSection({ card: { holder, convention, requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (convention) {
    return (
      <Section
        title={t('contract.column.convention')}
        aside={
          <IconButton
            small
            icon={Pencil}
            label={t('conventions.open')}
            onClick={() => runCommand('conventions.open')}
          />
        }
      >
        <p>{t('seen.against-convention', { name: convention.className })}</p>
        {convention.reason && <Hint>{convention.reason}</Hint>}
      </Section>
    );
  }
  return (
    holder && (
      <Row>
        <Button
          small
          look={requirement.waivers ? 'plain' : 'quiet'}
          icon={Pin}
          onClick={() => runCommand('card.make-convention')}
        >
          {t('conventions.make')}
        </Button>
      </Row>
    )
  );
}

export const feature: Feature = {
  findingActions: [{ id: 'convention', order: 55, Component: AlwaysButton }],
  cardSections: [{ id: 'convention', order: 39, Component: ConventionSection }],
  commands: [
    {
      id: 'card.make-convention',
      label: 'conventions.make',
      menu: ['card', 16],
      when: () => selectedPlacedCard() !== undefined,
      perform: () => alwaysPutHere(selectedPlacedCard()),
    },
    {
      id: 'conventions.open',
      label: 'conventions.open',
      menu: ['edit', 59],
      when: hasProject,
      async perform() {
        const { ConventionsDialog } = await import('./conventions-dialog');
        await openDialog(() => <ConventionsDialog />);
      },
    },
  ],
};
