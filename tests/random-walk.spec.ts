import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { place } from '../core/edits/place';
import { readProject } from '../formats/project/read-project';
import { writeProject } from '../formats/project/write-project';
import type { Project } from '../schemas/project';
import { expect, test } from './drivers/test';
import { change, edited, remove } from './samples/edits';

const SEED = Number(process.env.SEPTET_WALK_SEED ?? 1);
const ROUNDS = Number(process.env.SEPTET_WALK_ROUNDS ?? 4);
const MOVES_IN_ROUND = 45;

const KEYS = [
  ...'0123456789acdeflnqswx',
  ...['Enter', 'Enter', 'Escape', 'Escape', 'Delete', 'Backspace', 'Tab', 'Space', 'F2', 'Home', 'End'],
  ...['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowDown'],
  ...['a', 'z', 'z', 'Shift+z', 'Enter'].map((key) => `ControlOrMeta+${key}`),
];
const WORDS = ['Kill count', 'PlayerState', '剩余时间', '<b>50</b>', 'link', 'split', 'sign', 'rules', 'add a class'];
const CARDS = '[data-requirement]';
const DROP_AREAS = '[data-class], [data-drop]';
const CONTROLS = 'button:enabled, input, textarea, summary, [role="option"], [role="gridcell"], [role^="menuitem"]';
/** These leave the project or begin a new history, after which undo has no way back to the start. */
const AVOIDED = /^(Menu|Merge|Reload|Close the|New (project|window)|Open|Save|●|简体)/;

const load = (path: string): Project => readProject(readFileSync(path), path).project;

/** Lists the middles of the elements that a pointer can reach, once the window has drawn its next frame. */
function reachable(page: Page, selector: string) {
  return page.evaluate(async (selector) => {
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(selector)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const name = (element.ariaLabel ?? element.textContent).trim().slice(0, 40);
      return element.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
    });
  }, selector);
}

/** The things that a user does. Each returns its description, and `pick` makes its choices. */
function movesIn(page: Page, pick: <Item>(items: readonly Item[]) => Item) {
  const { keyboard, mouse } = page;
  const aim = async (selector) => pick((await reachable(page, selector)).filter(({ name }) => !AVOIDED.test(name)));
  const click = (selector, options) => async () => {
    const target = await aim(selector);
    if (target) await mouse.click(target.x, target.y, options);
    return `click ${JSON.stringify(options)} on ${target?.name}`;
  };
  /** Enter and Space would press whatever has the focus, or run whatever the palette has come to. */
  const isAvoided = async (key) =>
    /Enter|Space/.test(key) &&
    AVOIDED.test(
      await page.evaluate(() => {
        const element = document.querySelector('[cmdk-item][aria-selected="true"]') ?? document.activeElement;
        return (element.ariaLabel ?? element.textContent).trim();
      }),
    );
  const press = async (key = pick(KEYS)) => {
    if (!(await isAvoided(key))) await keyboard.press(key);
    return `press ${key}`;
  };
  const hold = async () => {
    const key = pick(KEYS.filter((each) => !each.includes('+')));
    if (!(await isAvoided(key))) for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(key);
    await keyboard.up(key);
    return `hold ${key}`;
  };
  const type = async () => {
    const word = pick(WORDS);
    await keyboard.press(pick(['n', 'F2', 'ControlOrMeta+k']));
    await keyboard.insertText(word);
    return `type ${word}, ${await press('Enter')}`;
  };
  const drag = async () => {
    const [from, to] = [await aim(pick([CARDS, CARDS, '[data-class] > button'])), await aim(DROP_AREAS)];
    if (!from || !to) return press('Escape');
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    const inTheAir = await press(pick(['Shift', 'Shift', 'Escape', 'Delete', 'ControlOrMeta+z']));
    await mouse.up();
    return `drag ${from.name} to ${to.name}, ${inTheAir}`;
  };
  const changeView = () => press(`ControlOrMeta+${pick([1, 1, 1, 1, 2, 3, 4, 5, 6])}`);
  const present = async () => {
    await keyboard.press('ControlOrMeta+5');
    await click('main [type="submit"]', {})();
    return `present, ${await press('F5')}`;
  };
  const clicks = [click(CARDS, {}), click(CARDS, { button: 'right' }), click(CONTROLS, {})];
  const doubleClick = click(CONTROLS, { clickCount: 2 });
  return [press, press, press, press, hold, type, drag, drag, changeView, present, ...clicks, doubleClick, doubleClick];
}

async function undoEverything(page: Page): Promise<void> {
  const undo = page.getByRole('banner').getByRole('button', { name: 'Undo', exact: true });
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await page.locator('[role="dialog"], [role="menu"]').count()).toBe(0);
    await page.getByRole('tab', { name: 'Board', exact: true }).click({ timeout: 2000 });
  }).toPass({ intervals: [0] });
  while (await undo.isEnabled()) await page.keyboard.press('ControlOrMeta+z');
}

test('a random walk never throws, and undo returns to its start @desktop', async ({ launch, write, pageErrors }) => {
  test.setTimeout(60_000 * (ROUNDS + 1));
  const app = await launch({ size: { width: 1280, height: 720 } });
  const { page } = app;
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: ROUNDS * MOVES_IN_ROUND * 8 });
  const pick = <Item>(items: readonly Item[]): Item => items[numbers.pop() % items.length];
  const arena = load('examples/arena.septet.json');
  const everyThird = [...arena.requirements.keys()].filter((_, index) => index % 3 === 0);
  let path = await app.open(edited(arena, place(everyThird, undefined)));

  for (let round = 1; round <= ROUNDS; round++) {
    await app.electron.evaluate(({ dialog }) => {
      const cancel = async () => ({ canceled: true, filePaths: [] });
      Object.assign(dialog, { showOpenDialog: cancel, showSaveDialog: cancel });
    });
    // A window with no unsaved edits loads a teammate's version, which is then the start. Its name tells which it is.
    const starts = [load(path)];
    const pull = async () => {
      const [reworded, removed] = [pick([...starts[0].requirements.keys()]), pick([...starts[0].requirements.keys()])];
      const theirs = edited(starts[0], change(reworded, { text: pick(WORDS) }), remove(removed));
      starts.push({ ...theirs, name: `Pull ${round}.${starts.length}` });
      writeFileSync(path, writeProject(starts.at(-1)));
      return `a pull rewords ${reworded} and removes ${removed}`;
    };
    const dropDocument = async () => {
      const lines = [pick(WORDS), pick(WORDS)];
      await app.drop(write('design.md', lines.map((line) => `- ${line}\n`).join('')));
      return `drop a document of ${lines}`;
    };
    const moves = [...movesIn(page, pick), dropDocument, ...(round % 2 === 0 ? [pull] : [])];
    const trail = [`seed ${SEED}, round ${round}`];
    for (let move = 0; move < MOVES_IN_ROUND; move++) {
      trail.push(await pick(moves)());
      expect(pageErrors, trail.join('\n')).toEqual([]);
    }

    await undoEverything(page);
    path = await app.save(() => page.keyboard.press('ControlOrMeta+Shift+s'));
    const end = load(path);
    const start = starts.find(({ name }) => name === end.name) ?? starts[0];
    expect(writeProject(end), trail.join('\n')).toBe(writeProject({ ...start, nextId: end.nextId }));
  }
});
