import { analyse } from '../../core/analysis/analyse';
import { passageOf } from '../../core/import/passage';
import { classById, classOf, hasTwin, isJudged, purposeOf } from '../../core/project/classes';
import { commentsOn, describeStance, isOpen, subjectKey, threadsOf } from '../../core/project/comments';
import { detailsOf } from '../../core/project/requirements';
import { type Assessment, type Finding, openProblems } from '../../core/rules/finding';
import { FACTS } from '../../core/unreal/facts';
import type { PlainId, Translator } from '../../messages/translator';
import { ANSWER_LIMITS } from '../../schemas/answers';
import type { OutputFile } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { CLASS_COLOURS } from '../write/class-colours';
import { escapeHtml } from '../write/escape';
import { fileStem } from '../write/file-names';
import { needId } from '../write/tables/wording';
import style from './page.css?raw';
import script from './page.js?raw';
import { type PageSection, pageDataOf, sectionsOf, suggestedClass } from './page-model';

/** The browser may load nothing for the page, and send nothing from it. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; form-action 'none'";

/** Writes the page on which someone with only a browser reviews the project, or one assignee's part of it. */
export function writeReviewPage(
  project: Project,
  owner: string | undefined,
  t: Translator,
): OutputFile & { contents: string } {
  const sections = sectionsOf(project, owner);
  const title = escapeHtml(t('page.title', { name: project.name, owner }));
  // With no "<" in it, nothing that a user wrote can end the script element.
  const data = JSON.stringify(pageDataOf(project, sections, t)).replaceAll('<', '\\u003c');
  const projectProblems = problemsOfClass(project, undefined).map((each) => problemOf(each, t));
  const contents = `<!doctype html>
<html lang="${t.language === 'zh' ? 'zh-Hans' : t.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
<header class="intro">
<h1>${title}</h1>
<p>${t('page.intro')}</p>
<p class="keys quiet">${t('page.keys')}</p>
<p id="no-script" class="problem warning">${t('page.no-script')}</p>
<p id="no-storage" class="problem warning" role="alert" hidden>${t('page.no-storage')}</p>
<p id="carried-over" class="problem" hidden>${t('page.carried-over')}</p>
${projectProblems.join('')}
</header>
${toolbarOf(sections, t)}
<div class="columns">
<nav aria-label="${t('page.classes')}">${sections.map((each, index) => linkOf(each, index, t)).join('')}</nav>
<main>
${sections.map((each, index) => sectionOf(project, each, index, t)).join('\n')}
<p id="nothing" class="quiet" hidden>${t('page.nothing')}</p>
</main>
</div>
${templatesOf(t)}
${dialogsOf(t)}
<script type="application/json" id="data">${data}</script>
<script type="module">${script}</script>
</body>
</html>
`;
  const name = [project.name, ...(owner ? [owner] : []), 'review'].map(fileStem).join('-');
  return { name: `${name}.html`, contents };
}

const nameOf = ({ of }: PageSection, t: Translator): string =>
  escapeHtml(typeof of === 'string' ? t(`page.${of}`) : of.name || of.base);

const hueOf = ({ of }: PageSection): string =>
  typeof of === 'string' ? '' : ` style="--hue:${CLASS_COLOURS[FACTS[of.base].family].stroke}"`;

const linkOf = (section: PageSection, index: number, t: Translator): string =>
  `<a href="#part-${index}"${hueOf(section)}><span>${nameOf(section, t)}</span><small>${section.cards.length || ''}</small></a>`;

const button = (action: string, label: string, more = ''): string =>
  `<button type="button" data-action="${action}"${more}>${label}</button>`;

function toolbarOf(sections: readonly PageSection[], t: Translator): string {
  const filters = (['all', 'attention', 'unanswered', 'answered'] as const).map(
    (each) => `<option value="${each}">${t(`page.show.${each}`)}</option>`,
  );
  const places = sections.map((each, index) => `<option value="part-${index}">${nameOf(each, t)}</option>`);
  return `<div id="toolbar" role="region" aria-label="${t('page.toolbar')}" hidden>
<div class="finding">
<input id="search" type="search" placeholder="${t('page.search')}" aria-label="${t('page.search')}">
<select id="filter" aria-label="${t('page.show')}">${filters.join('')}</select>
<select id="jump" aria-label="${t('page.jump')}"><option value="">${t('page.jump')}</option>${places.join('')}</select>
</div>
<div class="saving">
<p><span id="count"></span> ${t('page.answered')}<small id="unsaved" hidden>${t('page.unsaved')}</small><small id="saved" hidden>${t('page.saved')}</small></p>
<progress id="progress" aria-label="${t('page.answered')}"></progress>
${button('finish', t('page.finish'), ' class="primary"')}
</div>
</div>`;
}

function sectionOf(project: Project, section: PageSection, index: number, t: Translator): string {
  const { of, cards } = section;
  const heading = `<h2>${nameOf(section, t)}</h2>`;
  const header =
    typeof of === 'string'
      ? `<header><div>${heading}<p class="quiet">${t(`page.${of}.hint`)}</p></div></header>`
      : `<header data-subject data-class="${escapeHtml(of.id)}"><div class="about">${heading}${aboutClass(project, of, t)}</div></header>`;
  const rest = button('agree-rest', `${t('page.agree-rest')} (<span></span>)`, ' hidden');
  return `<section id="part-${index}"${hueOf(section)}${of === 'aside' ? ' data-optional' : ''}>
${header}
${cards.map((card) => cardOf(project, card, t)).join('\n')}
${of === 'unplaced' ? '' : `<footer>${rest}${button('take-back', t('page.take-back'), ' hidden')}</footer>`}
</section>`;
}

const problemsOfClass = (project: Project, id: string | undefined): Finding[] =>
  analyse(project).findings.filter(
    ({ requirement, classId, severity }) => requirement === undefined && classId === id && severity !== 'info',
  );

const factsLine = (facts: readonly (string | false | undefined)[]): string =>
  `<p class="quiet">${escapeHtml(facts.filter(Boolean).join(' · '))}</p>`;

function aboutClass(project: Project, projectClass: ProjectClass, t: Translator): string {
  const { id, base, parent, owner, purpose } = projectClass;
  return [
    factsLine([classById(project, parent)?.name ?? base, owner && t('page.assignee', { name: owner })]),
    // The stock description of a base says nothing about one of ten Actors.
    purpose || !hasTwin(project, projectClass) ? `<p>${escapeHtml(purposeOf(projectClass, t))}</p>` : '',
    ...problemsOfClass(project, id).map((each) => problemOf(each, t)),
    commentsOf(project, [subjectKey({ of: 'class', on: id })], t),
  ].join('');
}

function cardOf(project: Project, card: Assessment, t: Translator): string {
  const { requirement } = card;
  const { id, text, title, section, status } = requirement;
  const details = detailsOf(project, id);
  const problems = openProblems(card);
  const comments = commentsOf(project, [id, ...details.map((each) => each.id)], t);
  const suggested = suggestedClass(project, card);
  const isUnplaced = isJudged(requirement) && !card.holder;
  const needsAttention = problems.length > 0 || comments !== '' || isUnplaced || status === 'disputed';
  const attributes = [
    `data-subject data-requirement="${escapeHtml(id)}" tabindex="-1"`,
    needsAttention && 'data-attention',
    isUnplaced && `data-suggested="${escapeHtml(suggested?.id ?? '')}"`,
  ];
  const content = [
    `<p class="text">${title ? `<strong>${escapeHtml(title)}</strong> ` : ''}<span>${escapeHtml(text)}</span></p>`,
    details.length > 0 && `<ul>${details.map((each) => `<li>${escapeHtml(each.text)}</li>`).join('')}</ul>`,
    factsLine([
      id,
      classOf(project, requirement)?.name ?? section,
      status && t(`status.${status}`),
      ...needsOf(card, t),
    ]),
    suggested && `<p class="suggestion">${escapeHtml(t('page.suggested', suggested))}</p>`,
    ...problems.map((each) => problemOf(each, t)),
    sourceOf(project, card, t),
    comments,
  ];
  return `<article ${attributes.filter(Boolean).join(' ')}><div>${content.filter(Boolean).join('')}</div></article>`;
}

/** Who sees a card and how long it lasts decide the place of a value, and say little of anything else. */
function needsOf({ requirement, needs, certainty }: Assessment, t: Translator): string[] {
  if (!isJudged(requirement)) return [];
  const names = needs.kind === 'data' ? (['kind', 'seenBy', 'lasts'] as const) : (['kind'] as const);
  return names.flatMap((name) => {
    const id = needId(needs, name);
    if (!id) return [];
    const value = name === 'kind' ? t(id) : t(`page.${name}`, { value: t(id) });
    return certainty[name] === 'set' ? value : t('page.guess', { value });
  });
}

function problemOf({ severity, message, reason }: Finding, t: Translator): string {
  const summary = `<strong>${t(`tone.${severity}`)}</strong> ${escapeHtml(t(message))}`;
  return `<details class="problem ${severity}"><summary>${summary}</summary>${escapeHtml(t(reason))}</details>`;
}

/** The passage is left out where the card says all of it. */
function sourceOf(project: Project, { requirement }: Assessment, t: Translator): string {
  const passage = passageOf(project, requirement);
  if (!passage) return '';
  const { headings, before, text, after } = passage;
  if (!/[\p{L}\p{N}]/u.test(before + after) && requirement.text.includes(text)) return '';
  const summary = escapeHtml([t('page.source'), ...headings.slice(-1)].join(' › '));
  const quote = `${escapeHtml(before)}<mark>${escapeHtml(text)}</mark>${escapeHtml(after)}`;
  return `<details class="source"><summary>${summary}</summary>${quote}</details>`;
}

function commentsOf(project: Project, keys: readonly string[], t: Translator): string {
  const open = keys.flatMap((key) => threadsOf(commentsOn(project, key))).filter((thread) => thread.some(isOpen));
  const lines = open.flat().map((comment) => {
    const byline = [describeStance(project, comment, t), comment.date].filter(Boolean).join(' · ');
    return `<p><strong>${escapeHtml(comment.author)}</strong> <small>${escapeHtml(byline)}</small> <span>${escapeHtml(comment.text)}</span></p>`;
  });
  return lines.length > 0 ? `<blockquote>${lines.join('')}</blockquote>` : '';
}

/** The controls are stamped out by the script, so that a page of thousands of cards stays small. */
function templatesOf(t: Translator): string {
  const toggle = (action: string, label: PlainId): string => button(action, t(label), ' aria-pressed="false"');
  const stances = toggle('agree', 'page.agree') + toggle('dispute', 'page.dispute') + toggle('propose', 'page.propose');
  const verdict = '<span class="verdict"><strong></strong> <span></span></span>';
  return `<template id="controls"><div class="controls">${stances}${button('comment', t('comment.add'))}</div>
<div class="answer"><p class="proposal" hidden>${t('page.you-propose')} <b></b>${verdict}${button('withdraw', t('page.withdraw'))}</p>
<textarea rows="2" maxlength="${ANSWER_LIMITS.comment}" placeholder="${t('page.comment')}" aria-label="${t('comment.text')}" hidden></textarea></div></template>
<template id="choice"><button type="button" data-action="pick"><b></b> <small></small>${verdict}</button></template>`;
}

function dialogsOf(t: Translator): string {
  return `<dialog id="picker" aria-labelledby="picker-title">
<h2 id="picker-title">${t('page.pick')}</h2>
<p id="picker-card" class="quiet"></p>
<input id="picker-search" type="search" placeholder="${t('page.pick.search')}" aria-label="${t('page.pick.search')}">
<p id="no-class" class="quiet" hidden>${t('page.pick.nothing')}</p>
<div id="choices"></div>
<footer>${button('close', t('app.cancel'))}</footer>
</dialog>
<dialog id="finish" aria-labelledby="finish-title">
<form id="finish-form">
<h2 id="finish-title">${t('page.finish.title')}</h2>
<p>${t('page.finish.hint')}</p>
<label>${t('comment.author')}<input id="reviewer" required pattern=".*\\S.*" maxlength="${ANSWER_LIMITS.name}" autocomplete="name"></label>
<label id="as-text" hidden>${t('page.as-text.hint')}<textarea id="file-text" rows="5" readonly></textarea></label>
<footer>${button('as-text', t('page.as-text'))}${button('close', t('app.close'))}<button class="primary">${t('page.save')}</button></footer>
</form>
</dialog>`;
}
