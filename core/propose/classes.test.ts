import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { imported } from '../../tests/samples/imported';
import { analyse } from '../analysis/analyse';
import { suggestionFor } from '../analysis/suggest';
import { columnsOf } from '../contract/table-columns';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { classInRole } from '../project/roster';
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

describe('a heading of unknown words', () => {
  it.each([
    ['## The Mastiff\n- It sleeps by the gate.\n- It chases the player.', 'AMastiff: Character'],
    ['## 雾行者\n- 发现玩家后会追击并攻击玩家。\n- 被灯光照到时会逃跑。', 'Character'],
    ['## Oil Slick\n- It catches fire when a flame touches it.\n- It burns for 8 seconds.', 'AOilSlick: Actor'],
    [
      '## Hiding Spots\n- A hiding spot holds one body.\n- A guard cannot see into a hiding spot.',
      'AHidingSpot: Actor',
    ],
    ['## The Station\n### Heater\n- A heater warms everything within 5 metres.\n- It needs power.', 'AHeater: Actor'],
    ['## Wax\n- The character has 100 wax.\n- Sprinting drains wax.\n- Wax refills while resting.', 'UWaxComponent'],
  ])('is what its cards make of it: %j', async (markdown, wanted) => {
    expect((await classesOf(markdown)).join('\n')).toContain(wanted);
  });

  it('is no class where "it" is the thing above it', async () => {
    const markdown = `## The Mastiff\n- It sleeps.\n- It chases the player.
### Frenzy\n- It chases anyone nearby.\n- It bites twice as often.\n- Run speed: 300`;
    expect(await classesOf(markdown)).toEqual([
      'ADesignAIController: AIController',
      'AMastiff: Character, possessedBy ADesignAIController',
    ]);
  });
});

describe('the names of proposed classes', () => {
  it.each([
    ['## Doors and Keys\n- They come in three colours.\n- They open on touch.', ['ADesignKey', 'ADoor']],
    ['## BP_JumpPad\n- BP_JumpPad throws the player up.\n## WBP_Shop\n- It lists prices.', ['AJumpPad', 'UShopWidget']],
    ['## Relics\n- A relic lies on the floor.\n- Each relic can be picked up.', ['ARelic']],
    ['## Saving\n- It saves often.\n- There are 3 slots.\n## Save file\n- It holds the level.', ['UDesignSaveGame']],
    ['## Weapons\n### Меч\nIt cuts.\n### Лук\nIt shoots.', ['AWeapon', 'AWeapon2', 'AWeapon3']],
    ['## Weapons\n- Bounty: 5\n- Zapper: fires a bolt.', ['AWeapon', 'AZapper']],
    ['## Weapons\n| Day | Weapon |\n|-|-|\n| Monday | Zapper |', ['AWeapon', 'AZapper']],
    [
      '# Future Market\n## Black Market\n### Door\nIt opens.\n## Preferences\n### Ladder\nIt is climbed.',
      ['ADoor', 'ALadder'],
    ],
  ])('are one for each thing in %j', async (markdown, names) => {
    expect((await classesOf(markdown)).map((each) => each.split(':')[0])).toEqual(names);
  });
});

describe('accepting classes', () => {
  const hero = (name) => `### ${name}\n- The character swings a sword.\n- The character blocks with Q.\n`;

  it('keeps the default pawn, of which each hero is a child', async () => {
    const markdown = `## Heroes\n${hero('Knight')}${hero('Mage')}## Mana\n- Mana is 100.\n- Mana refills.`;
    expect(await classesOf(markdown)).toEqual(
      expect.arrayContaining([
        'AKnight: Character, parent ADesignCharacter',
        'AMage: Character, parent ADesignCharacter',
        'UManaComponent: ActorComponent, attachedTo ADesignCharacter',
      ]),
    );
    expect(classInRole(accepted(await imported(markdown)), 'Pawn').name).toBe('ADesignCharacter');
    expect(await classesOf(`## Heroes\n${hero('Knight')}`)).toEqual([]);
  });

  it('gives several enemies a parent, and their controller if the parent is left out', async () => {
    const project = await imported('## Zombie\nIt chases the player.\n## Ghoul\nIt chases the player too.');
    const proposals = proposeClasses(project);
    expect(proposals.map((each) => each.term)).toEqual(['AI', 'Enemy', 'Zombie', 'Ghoul']);
    const zombie = named(accepted(project, proposals.toSpliced(1, 1)), 'AZombie');
    expect([zombie.parent, zombie.possessedBy]).toEqual([undefined, proposals[0].class.id]);
  });

  it('makes each of two like tables, with valid columns, no problem and nothing more to propose', async () => {
    const table = (hp) =>
      `| Kind | HP | Hp max | Bounty |\n|-|-|-|-|\n| A | ${hp} | 2 | 9999999999 |\n| B | 2${hp} | 3 | 1 |`;
    const project = accepted(await imported(`## Combat\n${table(1)}\n\nOn hard they are stronger.\n\n${table(5)}`));
    const tables = project.classes.filter(({ base }) => base === 'DataTable');
    expect(tables.map(({ rows }) => rows[0].values.HP)).toEqual(['1', '5']);
    expect(columnsOf(project, tables[0]).at(-1).type).toBe('int64');
    expect(analyse(project).findings.filter(({ rule }) => rule === 'duplicate-requirement')).toEqual([]);
    expect(proposeClasses(project)).toEqual([]);
  });

  it('edits the cards as few times for many tables as for one', async () => {
    const table = (at) => `## Tier ${at}\n| Kind | Cost | Range |\n|-|-|-|\n| A${at} | 5 | 6 |\n| B${at} | 8 | 7 |\n`;
    const project = await imported(Array.from({ length: 30 }, (_, at) => table(at)).join('\n'));
    const edits = classEdits(project, proposeClasses(project));
    expect(edits.filter(({ type }) => type !== 'add-class')).toHaveLength(3);
    expect([...applyEdits(project, edits).requirements.keys()].slice(0, 6)).toEqual(
      [1, 2, 61, 62, 63, 3].map((number) => `R-${number}`),
    );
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
