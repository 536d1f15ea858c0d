import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { verdictOn } from '../../core/analysis/verdict';
import { translators } from '../../messages/translator';
import { runForTest } from '../../tests/drivers/run-for-test';
import { change, edited } from '../../tests/samples/edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { writeReviewPage } from './write-review-page';

const project = sampleProject(30);
const pageOf = (of = project, owner?, language = 'en') => writeReviewPage(of, owner, translators[language]).contents;
const dataIn = (page) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]);

test('the page is the same each time, has its style and script, and names no address', () => {
  const page = pageOf();
  expect(pageOf(sampleProject(30))).toBe(page);
  expect(page).toMatch(/<style>.*prefers-color-scheme.*<\/style>.*<script type="module">.*localStorage/s);
  expect(page).not.toMatch(/https?:|\bsrc=|url\(|@import/);
});

test('every card has Septet’s verdict on each other class, in the order of the page', () => {
  const page = pageOf();
  const { subjects, classes, verdicts } = dataIn(page);
  const marked = [...page.matchAll(/data-subject data-\w+="([^"]+)"/g)].map(([, id]) => id);
  expect(subjects.map(({ about }) => about.on)).toEqual(marked);
  for (const card of analyse(project).cards.values()) {
    const { ranking } = subjects.find(({ about }) => about.on === card.requirement.id);
    const others = project.classes.filter(({ id }) => id !== card.holder?.classId);
    expect(new Map(ranking.map(([index, verdict]) => [classes[index].id, verdicts[verdict].reason]))).toEqual(
      new Map(others.map((each) => [each.id, translators.en(verdictOn(project, card, each).reason)])),
    );
  }
});

test('a browser keeps one set of answers for both languages, and another for a page of changed cards', () => {
  const { storageKey } = dataIn(pageOf());
  expect(dataIn(pageOf(project, undefined, 'zh')).storageKey).toBe(storageKey);
  expect(dataIn(pageOf(edited(project, change('R-1', { text: 'Other' })))).storageKey).not.toBe(storageKey);
});

test('the command line writes an assignee’s part, and refuses what does not go with it', async () => {
  const exported = (...argv) => runForTest('export', 'examples/arena.septet.json', '--format', 'review', ...argv);
  const { out } = await exported('--owner', 'ui team', '--lang', 'zh');
  expect(out).toContain('<title>Arena：放置评审（UI team）</title>');
  expect(out).toContain('<h2>AArenaHUD</h2>');
  expect(out).not.toContain('<h2>AArenaGameMode</h2>');
  expect(await exported('--class', 'HUD')).toMatchObject({ status: 2, err: expect.stringContaining('--class') });
});
