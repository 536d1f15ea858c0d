import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { applyEdits } from '../../core/edits/apply-edits';
import { LANGUAGES } from '../../schemas/language';
import { blockText } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { EXAMPLES } from './examples';

const [arena, echoCanyon, lastLantern] = EXAMPLES;
const problemsOf = (project: Project) => analyse(project).findings.filter(({ severity }) => severity !== 'info');

test.each(LANGUAGES)('Echo Canyon has no error or warning, even once it goes online (%s)', async (language) => {
  const project = await echoCanyon.load(language);
  expect(problemsOf(project)).toEqual([]);
  expect(problemsOf({ ...project, game: { ...project.game, net: 'listen' } })).toEqual([]);
});

test.each(LANGUAGES)('Arena’s classic mistakes are found, and one click fixes each (%s)', async (language) => {
  let project = await arena.load(language);
  const mistakes = problemsOf(project).filter(({ link }) => !link);
  expect(mistakes.map(({ requirement, rule }) => `${requirement} ${rule}`)).toEqual([
    'R-5 lost-on-respawn',
    'R-8 not-on-clients',
    'R-9 lost-on-respawn',
    'R-11 hidden-from-others',
    'R-18 ui-holds-logic',
    'R-29 input-dies-with-body',
  ]);
  for (const mistake of mistakes) project = applyEdits(project, fixesFor(project, mistake)[0].edits);
  expect(problemsOf(project)).toEqual([]);
});

test.each(LANGUAGES)('Last Lantern’s mistakes are found, and the first fix mends each (%s)', async (language) => {
  let project = await lastLantern.load(language);
  expect(problemsOf(project).map(({ requirement, rule }) => `${requirement} ${rule}`)).toEqual([
    'R-43 lost-on-travel',
    'R-95 lost-on-respawn',
    'R-121 hidden-from-others',
    'R-127 cue-holds-logic',
    'R-186 reaches-other-player',
    'R-197 rpc-without-owner',
    'R-202 not-on-this-map',
    'R-95 against-convention',
  ]);
  for (let mistakes = 7; mistakes > 0; mistakes--) {
    project = applyEdits(project, fixesFor(project, problemsOf(project)[0])[0].edits);
  }
  expect(problemsOf(project)).toEqual([]);
});

test.each(EXAMPLES)('$id is the same game in each language, and each card quotes its document', async ({ load }) => {
  const projects = await Promise.all(LANGUAGES.map(load));
  const [english, chinese] = projects.map(({ requirements, links }) => ({
    links,
    cards: [...requirements.values()].map(({ id, placedIn, needs, symbol }) => ({ id, placedIn, needs, symbol })),
  }));
  expect(chinese).toEqual(english);
  for (const { requirements, documents } of projects) {
    for (const { text, source } of requirements.values()) {
      expect(source && blockText(documents[0].blocks[source.block]).slice(...source.range)).toBe(text);
    }
  }
});
