import { expect, test } from 'vitest';
import { contractOf } from '../../../core/contract/contract';
import { translators } from '../../../messages/translator';
import { projectWith } from '../../../tests/samples/project-with';
import { blueprintChecklist } from './blueprint-checklist';
import { textOfCell } from './report';

function checklistOf(blueprint: boolean): string[] {
  const body = { about: 'body', lasts: 'body' } as const;
  const cards = [
    {
      text: 'Ammo',
      symbol: 'Spare Ammo',
      type: 'int32',
      value: '30',
      needs: { ...body, kind: 'data', seenBy: 'owner', changedBy: 'server' },
    },
    {
      text: 'Fire',
      symbol: 'Fire',
      params: 'AActor* Target',
      needs: { ...body, kind: 'action', seenBy: 'everyone', changedBy: 'client' },
    },
    { text: 'Flash', symbol: 'Flash', needs: { ...body, kind: 'event', seenBy: 'everyone' } },
  ] as const;
  const project = projectWith(
    cards.map((card) => ({ ...card, placedIn: 'hero' })),
    { classes: [{ id: 'hero', base: 'Character', name: 'BP_Hero', blueprint }] },
  );
  const blocks = contractOf(project).groups.flatMap(({ holder, cards }) =>
    blueprintChecklist(project, holder, cards, translators.en),
  );
  return blocks.flatMap((block) => (block.type === 'list' ? textOfCell(block.lines).split('\n') : []));
}

test('a Blueprint class gets a checklist in the editor’s words, and a C++ class none', () => {
  expect(checklistOf(true)).toEqual([
    'Class Settings · Parent Class: Character',
    'Variable Spare Ammo · Variable Type: Integer · Default Value: 30 · Replication: RepNotify · Replication Condition: Owner Only',
    'Custom Event Fire · Inputs: Target (Actor Object Reference) · Replicates: Run on Server, Reliable',
    'Custom Event Flash · Replicates: Multicast',
  ]);
  expect(checklistOf(false)).toEqual([]);
});
