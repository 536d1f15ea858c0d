import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { imported } from '../../tests/samples/imported';
import { analyse } from '../analysis/analyse';
import { suggestionFor } from '../analysis/suggest';
import { columnsOf } from '../contract/table-columns';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { classEdits, proposeClasses, proposeClassFor } from './classes';

const accepted = (project, chosen = proposeClasses(project)) => applyEdits(project, classEdits(project, chosen));
const named = (project, name) => project.classes.find((each) => each.name === name);

/** Each new class, as `name: base`, then its relations by name. */
async function classesOf(markdown) {
  const project = accepted(await imported(markdown));
  return project.classes.slice(9).map((each) => {
    const relations = ['parent', 'possessedBy', 'ownedBy', 'attachedTo'].filter((field) => each[field]);
    return [
      `${each.name}: ${each.base}`,
      ...relations.map((field) => `${field} ${classById(project, each[field]).name}`),
    ].join(', ');
  });
}

const ENEMIES = `## Enemies
### The Zombie
The zombie chases the nearest player.
#### Attacks
- Bite: deals 10 damage.
### Gloamling
It flees from light and attacks from behind.`;

describe('the classes that a document describes', () => {
  it('are children of the category that lists them, known words or not', async () => {
    expect(await classesOf(ENEMIES)).toEqual([
      'ADesignAIController: AIController',
      'AEnemy: Character, possessedBy ADesignAIController',
      'AZombie: Character, parent AEnemy',
      'AGloamling: Character, parent AEnemy',
    ]);
  });

  it('come from labels, and from headings that name a part of the program', async () => {
    expect(
      await classesOf(`## Weapons
- Shotgun: fires eight pellets.
## Health Component
- Damage lowers the health.
- At zero the character dies.
## Pause Menu
- It shows Resume and Quit.`),
    ).toEqual([
      'AWeapon: Actor, ownedBy ADesignCharacter',
      'AShotgun: Actor, parent AWeapon',
      'UHealthComponent: ActorComponent, attachedTo ADesignCharacter',
      'UPauseMenuWidget: UserWidget',
    ]);
  });

  it('keep the Chinese term in their purpose, and are then suggested for its cards', async () => {
    const project = accepted(
      await imported('## 怪物\n### 精英僵尸\n精英僵尸会追击最近的玩家。\n### 影獠\n影獠会攻击玩家。'),
    );
    expect(project.classes.slice(11).map(({ name, purpose }) => [name, purpose.split('：')[0]])).toEqual([
      ['AEliteZombie', '精英僵尸'],
      ['AYingliao', '影獠'],
    ]);
    expect(suggestionFor(project, analyse(project).cards.get('R-2')).target.name).toBe('AYingliao');
  });

  it('are not found in art, tools, wishes or the sides of a thing', async () => {
    expect(
      await classesOf(`## Art\n- Zombie: a model with two textures.\n## Tools\n- Jira\n- Blender
## Future work\n### Vehicles\nThe truck carries four players.\n## Player\n### Dash\nShift dashes forward.
## Target platforms\n- PC`),
    ).toEqual([]);
  });

  it('leave out the members of a long list that have a line each', async () => {
    const items = 'Fork Spoon Cup Plate Bowl Pan Pot Jar Lid'.split(' ').map((name) => `- ${name}: is worth 5 points.`);
    expect(await classesOf(`## Items\n${items.join('\n')}`)).toEqual(['AItem: Actor']);
  });

  it('include a stats table, as one DataTable that keeps the cards of its rows', async () => {
    const project = accepted(
      await imported('## Turret stats\n| Turret | Cost | Range (m) |\n|-|-|-|\n| Pea | 50 | 6.5 |\n| Ice | 80 | - |'),
    );
    const table = named(project, 'FTurretRow');
    expect(columnsOf(project, table).map(({ symbol, type }) => `${type} ${symbol}`)).toEqual([
      'int32 Cost',
      'float Range',
    ]);
    expect(table.rows).toEqual([
      { name: 'Pea', values: { Cost: '50', Range: '6.5' } },
      { name: 'Ice', values: { Cost: '80' } },
    ]);
    expect(['R-1', 'R-2'].map((id) => project.requirements.get(id).partOf)).toEqual(['R-3', 'R-3']);
    expect(proposeClasses(project)).toEqual([]);
  });
});

describe('proposing again', () => {
  it('knows a class that was renamed, or that a person made first', async () => {
    const project = await imported(ENEMIES);
    const renamed = proposeClasses(project).map((each) => ({
      ...each,
      class: { ...each.class, name: `${each.class.name}X`, purpose: '' },
    }));
    expect(proposeClasses(accepted(project, renamed))).toEqual([]);
    const own = applyEdits(project, [{ type: 'add-class', class: { id: 'foe', base: 'Character', name: 'AEnemy' } }]);
    expect(proposeClasses(own).map((each) => [each.class.name, each.class.parent])).toEqual([
      ['AZombie', 'foe'],
      ['AGloamling', 'foe'],
    ]);
  });

  it('can be accepted in any part', async () => {
    const project = await imported(readFileSync('examples/last-lantern.md', 'utf8'));
    const proposals = proposeClasses(project);
    expect(proposals.length).toBeGreaterThan(5);
    const isAdded = (chosen) => accepted(project, chosen).classes.length === project.classes.length + chosen.length;
    fc.assert(fc.property(fc.subarray(proposals), isAdded), { seed: 1, numRuns: 20 });
  });
});

describe('a new class from some cards', () => {
  it('is the thing that they are about, with the controller that it needs', async () => {
    const { own, controller } = proposeClassFor(await imported(ENEMIES), ['R-1', 'R-2']);
    expect(own).toMatchObject({ name: 'AZombie', base: 'Character', possessedBy: controller.id });
  });

  it('is named after their section otherwise, on a base that fits them', async () => {
    const project = await imported('## Wall running\n- The character runs along a wall for 2 seconds.');
    expect(proposeClassFor(project, ['R-1']).own).toMatchObject({
      name: 'UWallRunningComponent',
      attachedTo: 'character',
    });
  });
});
