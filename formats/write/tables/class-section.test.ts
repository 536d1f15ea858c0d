import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contractOf } from '../../../core/contract/contract';
import { translators } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { wholeGame } from '../../../tests/samples/whole-game';
import { readProject } from '../../project/read-project';
import { skeletonOf } from '../cpp/skeleton-of';
import { reportOf } from './contract-reports';
import { writeMarkdown } from './write-markdown';

const contractText = (project: Project): string =>
  writeMarkdown(reportOf(contractOf(project), 'contract', translators.en));

test('a value that a person set is shown on a card with no member, and on a detail', () => {
  const text = contractText(
    projectWith([
      { text: 'The match ends when the gate has fallen.', value: '77 s', placedIn: 'mode' },
      { text: 'The results follow after a pause.', value: '9 s', partOf: 'R-1' },
    ]),
  );
  expect(text).toContain('has fallen. · **77 s**<details><summary>1 detail</summary>');
  expect(text).toContain('after a pause. · **9 s**');
});

test('a table’s rows keep the values of a column whose name had to be corrected', () => {
  const rows = [{ name: 'Brute', values: { 'hit points': '70' } }];
  const project = projectWith([{ symbol: 'hit points', type: 'int32', placedIn: 'stats' }], {
    classes: [{ id: 'stats', base: 'DataTable', name: 'FStats', rows }],
  });
  expect(contractText(project)).toContain('| Row | HitPoints |\n| --- | --- |\n| Brute | 70 |');
});

test('only a framework class gets the stock description of its base', () => {
  const text = contractText(wholeGame());
  expect(text).toContain('| `AMyHud` | Creates the widgets');
  expect(text).toContain('| `AMyGate` | Actor |');
  expect(text).not.toMatch(/a door|A reusable part/);
  expect(text.match(/^\|.*A body that walks/gm)).toHaveLength(1);
});

describe('in the co-op example', () => {
  const file = 'examples/last-lantern.septet.json';
  const { project } = readProject(readFileSync(file), file);
  const pageOf = (key: string) =>
    writeMarkdown(reportOf(contractOf(project, { by: 'class', key }), 'contract', translators.en));

  test('a class reads like its header, and names the RPC that each request goes through', () => {
    const page = pageOf('keeper');
    expect(page).toContain('`class AKeeper : public AFighter, public IAbilitySystemInterface` · A player’s body.');
    expect(page).toMatch(
      /^\| `bool bIsDown`<br>GetIsDown\(\) · SetIsDown\(\) · OnIsDownChanged \|.*\| Replicated<br>Lasts: One life \|/m,
    );
    expect(page).toMatch(/^\| `void GoDown\(\)` \|.*thirty seconds.*\| Server \|/m);
    expect(page).toMatch(
      /^\| `void Interact\(\)`.*`ALantern::Refill` \(Run on Server: `ServerRefill`\).*\| Owning client \|/m,
    );
    expect(page).toMatch(/^\| `void ServerRefill\(ALantern\* RequestedActor\)` \|.*\| Server RPC, reliable \|/m);
  });

  test('a class’s page says how to reach its parent’s values, what to include, and only the flows that it is in', () => {
    const page = pageOf('harpoonGun');
    expect(page).toMatch(/`FireHarpoon` \| writes \| .*SetLoaded\(\)/);
    expect(page.match(/```mermaid[^`]*/g)?.filter((source) => !source.includes('AHarpoonGun'))).toEqual([]);
    expect(pageOf('attributes')).toMatch(/Build\.cs.*#include "Net\/UnrealNetwork\.h"/s);
  });

  test('a class’s page names every RPC and every replicated property of its skeleton', () => {
    const headers = new Map(skeletonOf(project, translators.en).map(({ name, contents }) => [name, String(contents)]));
    const networked = /\((?:Server|Client|NetMulticast),.*\n.* (\w+)\(|ReplicatedUsing.*\n.*? (\w+)(?: =.*)?;/g;
    const names = project.classes.flatMap(({ id, name }) => {
      const declared = [...(headers.get(`${name.slice(1)}.h`) ?? '').matchAll(networked)];
      const page = declared.length > 0 ? pageOf(id) : '';
      return declared.map(
        ([, rpc, value]) =>
          new RegExp(`^\\| \`[^|]* ${rpc ?? value}\\b.*\\| (?:Replicated|\\w+ RPC)`, 'm').test(page) ||
          `${name}::${rpc ?? value}`,
      );
    });
    expect(names.length).toBeGreaterThan(30);
    expect(names.filter((each) => each !== true)).toEqual([]);
  });
});
