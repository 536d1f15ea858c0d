// @ts-check
// This runs in the reviewer's browser as it is written. Users' text reaches the page through textContent alone.

/**
 * @typedef {import('./page-model').PageData} PageData
 * @typedef {import('./page-model').PageSubject & { element: HTMLElement, words: string }} Subject
 * @typedef {{ stance?: import('../../schemas/comment').Stance, proposed?: string, text: string, answered: string }} Answer
 * @typedef {{ reviewer: string, isSaved: boolean, answers: Record<string, Answer> }} State
 */

/**
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} within
 * @returns {Found}
 */
function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}.`);
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const part = (selector, within) => find(selector, HTMLElement, within);

/** @type {(text: string) => string} */
const folded = (text) => text.normalize('NFKC').toLowerCase();

/** @type {(words: string, query: string) => boolean} */
const hasAll = (words, query) =>
  folded(query)
    .split(/\s+/)
    .every((word) => words.includes(word));

/** @type {PageData} */
const data = JSON.parse(part('#data').textContent ?? '');
const search = find('#search', HTMLInputElement);
const filter = find('#filter', HTMLSelectElement);
const jump = find('#jump', HTMLSelectElement);
const picker = find('#picker', HTMLDialogElement);
const pickerSearch = find('#picker-search', HTMLInputElement);
const finish = find('#finish', HTMLDialogElement);
const reviewer = find('#reviewer', HTMLInputElement);

/** @type {Subject[]} */
const subjects = [...document.querySelectorAll('[data-subject]')].flatMap((element, index) => {
  const subject = data.subjects[index];
  if (!subject || !(element instanceof HTMLElement)) return [];
  return { ...subject, element, words: folded(element.textContent ?? '') };
});
const cards = subjects.filter(({ about }) => about.of === 'card');

const sections = [...document.querySelectorAll('section')].map((element) => ({
  element,
  link: part(`nav a[href="#${element.id}"]`),
  subjects: subjects.filter((each) => element.contains(each.element)),
  cards: cards.filter((each) => element.contains(each.element)),
  /** @type {Subject[]} */
  agreedTogether: [],
}));

// The answers, and how they outlast the page.

let isKept = true;
let state = load(data.storageKey);

/** @type {(id: string | undefined) => PageData['classes'][number] | undefined} */
const classById = (id) => data.classes.find((each) => each.id === id);

/** @type {(storageKey: string) => State} */
function load(storageKey) {
  const empty = { reviewer: '', isSaved: false, answers: {} };
  try {
    return { ...empty, ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') };
  } catch {
    return empty;
  }
}

/** @returns {State[]} */
function statesOfProject() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(data.storagePrefix))
      .map(load);
  } catch {
    return [];
  }
}

/**
 * A newer page may have been saved over the one that a reviewer was answering. What they had not saved to a file
 * carries over, for the cards that are still as they saw them.
 */
function takeOverUnsavedAnswers() {
  const states = statesOfProject().sort((a, b) => Number(b.isSaved) - Number(a.isSaved));
  for (const { key } of subjects) {
    const [latest] = states
      .flatMap(({ isSaved, answers: { [key]: given } }) => (given ? { given, isSaved } : []))
      .sort((a, b) => Date.parse(b.given.answered) - Date.parse(a.given.answered));
    if (!latest || latest.isSaved || latest.given.answered === state.answers[key]?.answered) continue;
    if (latest.given.proposed !== undefined && !classById(latest.given.proposed)) continue;
    state.answers[key] = latest.given;
    state.isSaved = false;
    part('#carried-over').hidden = false;
  }
}

function store() {
  try {
    localStorage.setItem(data.storageKey, JSON.stringify(state));
    isKept = true;
  } catch {
    isKept = false;
  }
  part('#no-storage').hidden = isKept;
  drawProgress();
}

/** The local time with its offset, so that an answer has the date that its reviewer would give it. */
function now() {
  const offset = -new Date().getTimezoneOffset();
  const local = new Date(Date.now() + offset * 60_000).toISOString().slice(0, -1);
  return `${local}${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16)}`;
}

/** @type {(subject: Subject) => boolean} */
const isAnswered = ({ key }) => Boolean(state.answers[key]?.stance || state.answers[key]?.text.trim());

/**
 * An answer that is cleared stays as an empty one, so that the next file takes back what an earlier one said.
 * @type {(changed: Subject[], change: Partial<Answer>) => void}
 */
function answer(changed, change) {
  for (const subject of changed) {
    state.answers[subject.key] = { text: '', ...state.answers[subject.key], ...change, answered: now() };
    draw(subject);
  }
  state.isSaved = false;
  store();
}

/** @type {(changed: Subject[], stance?: Answer['stance'], proposed?: string) => void} */
const setStance = (changed, stance, proposed) => answer(changed, { stance, proposed });

function fileText() {
  const answers = subjects.flatMap(({ key, about }) => {
    const given = state.answers[key];
    const proposed = classById(given?.proposed);
    return given ? { ...about, ...given, proposed: proposed && { id: proposed.id, name: proposed.name } } : [];
  });
  return `${JSON.stringify({ ...data.file, reviewer: state.reviewer.trim(), answers })}\n`;
}

function download() {
  const link = document.createElement('a');
  const name = state.reviewer.replace(/[<>:"/\\|?*\s]+/g, ' ').trim();
  link.href = URL.createObjectURL(new Blob([fileText()], { type: 'application/octet-stream' }));
  link.download = `${data.fileName.stem}-${name}.${data.fileName.extension}`;
  link.click();
  state.isSaved = true;
  store();
}

// Drawing.

/** @type {(within: ParentNode, index: number | undefined) => void} */
function drawVerdict(within, index) {
  const { tone = '', headline = '', reason = '' } = data.verdicts[index ?? -1] ?? {};
  part('.verdict', within).dataset.tone = tone;
  part('.verdict strong', within).textContent = headline;
  part('.verdict span', within).textContent = reason;
}

/**
 * An unplaced card has no class to agree to. Its Agree button proposes the suggested one.
 * @type {(subject: Subject) => Answer['stance']}
 */
function shownStance({ element, key }) {
  const { stance, proposed } = state.answers[key] ?? {};
  return stance === 'propose' && proposed === element.dataset.suggested ? 'agree' : stance;
}

/** @type {(subject: Subject) => void} */
function draw(subject) {
  const { element, key, ranking } = subject;
  const { proposed, text = '' } = state.answers[key] ?? {};
  const stance = shownStance(subject);
  element.dataset.stance = stance ?? (text.trim() && 'comment');
  for (const button of element.querySelectorAll('[aria-pressed]')) {
    button.setAttribute('aria-pressed', String(button.getAttribute('data-action') === stance));
  }
  const proposal = part('.proposal', element);
  proposal.hidden = stance !== 'propose';
  part('b', proposal).textContent = classById(proposed)?.name ?? '';
  drawVerdict(proposal, ranking.find(([index]) => data.classes[index]?.id === proposed)?.[1]);
  const field = find('textarea', HTMLTextAreaElement, element);
  if (field.value !== text) field.value = text;
  field.hidden = text === '' && stance !== 'dispute' && stance !== 'propose' && field !== document.activeElement;
}

/**
 * A card that needs a look, or that the search has hidden, is never agreed with the rest.
 * @type {(section: { cards: Subject[] }) => Subject[]}
 */
const restOf = (section) =>
  section.cards.filter((each) => !isAnswered(each) && !each.element.matches('[hidden], [data-attention]'));

function drawProgress() {
  const asked = sections.filter(({ element }) => !element.matches('[data-optional]')).flatMap((each) => each.cards);
  const done = asked.filter(isAnswered).length;
  const hasAny = Object.keys(state.answers).length > 0;
  part('#count').textContent = `${done} / ${asked.length}`;
  Object.assign(part('#progress'), { max: asked.length || 1, value: done });
  part('#unsaved').hidden = !hasAny || state.isSaved;
  part('#saved').hidden = !state.isSaved;
  find('[data-action="finish"]', HTMLButtonElement).disabled = !hasAny;
  for (const section of sections) {
    const [answered, total] = [section.cards.filter(isAnswered).length, section.cards.length];
    part('small', section.link).textContent = total > 0 ? `${answered} / ${total}` : '';
    section.link.classList.toggle('done', total > 0 && answered === total);
    if (!section.element.querySelector('footer')) continue;
    const rest = restOf(section).length;
    part('[data-action="agree-rest"]', section.element).hidden = rest < 2;
    part('[data-action="agree-rest"] span', section.element).textContent = String(rest);
    part('[data-action="take-back"]', section.element).hidden = section.agreedTogether.length === 0;
  }
}

/** @type {Record<string, (subject: Subject) => boolean>} */
const FILTERS = {
  all: () => true,
  attention: ({ element }) =>
    element.matches('[data-attention]') || element.querySelector('.problem, blockquote') !== null,
  unanswered: (subject) => subject.about.of === 'card' && !isAnswered(subject),
  answered: isAnswered,
};

/** It is not run after an answer, so that a card does not vanish while its reviewer is writing. */
function applyFilter() {
  /** @type {(subject: Subject) => boolean} */
  const isShown = (subject) => hasAll(subject.words, search.value) && (FILTERS[filter.value]?.(subject) ?? true);
  for (const card of cards) card.element.hidden = !isShown(card);
  for (const section of sections) {
    section.element.hidden = !section.subjects.some(isShown);
    section.link.hidden = section.element.hidden;
    find(`[value="${section.element.id}"]`, HTMLOptionElement, jump).disabled = section.element.hidden;
  }
  part('#nothing').hidden = sections.some(({ element }) => !element.hidden);
  drawProgress();
}

/** @type {Subject | undefined} */
let picking;

function drawChoices() {
  const choices = (picking?.ranking ?? []).flatMap(([index, verdict]) => {
    const { id = '', name = '', base = '' } = data.classes[index] ?? {};
    if (!hasAll(folded(`${name} ${base}`), pickerSearch.value)) return [];
    const choice = document.importNode(find('#choice', HTMLTemplateElement).content, true);
    part('button', choice).dataset.id = id;
    part('b', choice).textContent = name;
    part('small', choice).textContent = base;
    drawVerdict(choice, verdict);
    return choice;
  });
  part('#choices').replaceChildren(...choices);
  part('#no-class').hidden = choices.length > 0;
}

// What a reviewer does.

const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/** @type {(subject: Subject) => void} */
function write({ element }) {
  const field = part('textarea', element);
  field.hidden = false;
  field.focus();
}

/** @type {Record<string, (subject: Subject) => void>} */
const SUBJECT_ACTIONS = {
  agree(subject) {
    const { suggested } = subject.element.dataset;
    if (shownStance(subject) === 'agree') setStance([subject]);
    else if (suggested) setStance([subject], 'propose', suggested);
    else setStance([subject], 'agree');
  },
  dispute(subject) {
    const isDisputed = state.answers[subject.key]?.stance === 'dispute';
    setStance([subject], isDisputed ? undefined : 'dispute');
    if (!isDisputed) write(subject);
  },
  propose(subject) {
    picking = subject;
    pickerSearch.value = '';
    part('#picker-card').textContent = subject.about.quote;
    drawChoices();
    picker.showModal();
    part('#choices').scrollTop = 0;
    // On a phone the search field would raise a keyboard over the list.
    if (isTouchScreen()) picker.querySelector('button')?.focus();
  },
  withdraw(subject) {
    setStance([subject]);
    subject.element.focus();
  },
  comment: write,
};

/** @type {Record<string, (button: HTMLElement, section?: (typeof sections)[number]) => void>} */
const PAGE_ACTIONS = {
  pick(button) {
    picker.close();
    if (!picking) return;
    setStance([picking], 'propose', button.dataset.id);
    // Left on the card, the letters of a reason would be taken for keys that answer it and the next ones.
    if (!isTouchScreen()) write(picking);
  },
  'agree-rest'(_, section) {
    if (!section) return;
    section.agreedTogether = restOf(section);
    setStance(section.agreedTogether, 'agree');
    part('[data-action="take-back"]', section.element).focus();
  },
  'take-back'(_, section) {
    if (!section) return;
    setStance(section.agreedTogether.splice(0).filter(({ key }) => state.answers[key]?.stance === 'agree'));
    part('[data-action="agree-rest"]', section.element).focus();
  },
  finish() {
    reviewer.value = state.reviewer;
    part('#as-text').hidden = true;
    finish.showModal();
  },
  'as-text'() {
    if (!reviewer.reportValidity()) return;
    const field = find('#file-text', HTMLTextAreaElement);
    part('#as-text').hidden = false;
    field.value = fileText();
    field.focus();
    field.select();
  },
  close: (button) => button.closest('dialog')?.close(),
};

/** @type {(target: EventTarget | null) => Subject | undefined} */
const subjectAt = (target) => subjects.find(({ element }) => target instanceof Node && element.contains(target));

addEventListener('click', ({ target, detail }) => {
  const button = target instanceof Element ? target.closest('[data-action]') : null;
  // The second click of a double click would take the answer back.
  if (!(button instanceof HTMLElement) || detail > 1) return;
  const { action = '' } = button.dataset;
  const subject = subjectAt(button);
  const section = sections.find(({ element }) => element.contains(button));
  if (subject) SUBJECT_ACTIONS[action]?.(subject);
  else PAGE_ACTIONS[action]?.(button, section);
});

addEventListener('input', ({ target }) => {
  const subject = subjectAt(target);
  if (subject && target instanceof HTMLTextAreaElement) answer([subject], { text: target.value });
});

/** @type {Record<string, string>} */
const KEYS = { a: 'agree', d: 'dispute', p: 'propose', c: 'comment' };

/** @type {(from: Subject | undefined, by: number) => void} */
function step(from, by) {
  const shown = cards.filter(({ element }) => !element.hidden);
  const top = part('#toolbar').getBoundingClientRect().bottom;
  const next = from
    ? shown[shown.indexOf(from) + by]
    : shown.find(({ element }) => element.getBoundingClientRect().top >= top);
  next?.element.focus({ preventScroll: true });
  next?.element.scrollIntoView({ block: 'nearest' });
}

addEventListener('keydown', (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !(target instanceof Element)) return;
  const subject = subjectAt(target);
  const card = subject?.about.of === 'card' ? subject : undefined;
  if (key === 'Escape') card?.element.focus();
  if (key === 'Enter' && target === pickerSearch) {
    event.preventDefault();
    part('#choices').querySelector('button')?.click();
  }
  if (target.closest('input, textarea, select, dialog')) return;
  const letter = key.toLowerCase();
  if (letter === 'j' || letter === 'k') step(card, letter === 'j' ? 1 : -1);
  const action = KEYS[letter];
  if (!card || !action || event.repeat || !card.element.querySelector(`[data-action="${action}"]`)) return;
  event.preventDefault();
  SUBJECT_ACTIONS[action]?.(card);
  if (action === 'agree') step(card, 1);
});

search.addEventListener('input', applyFilter);
filter.addEventListener('change', applyFilter);
pickerSearch.addEventListener('input', drawChoices);
jump.addEventListener('change', () => {
  document.getElementById(jump.value)?.scrollIntoView();
  jump.value = '';
});
reviewer.addEventListener('input', () => {
  state.reviewer = reviewer.value.replace(/\p{Cc}/gu, ' ');
  part('#as-text').hidden = true;
  store();
});
part('#finish-form').addEventListener('submit', (event) => {
  event.preventDefault();
  download();
  finish.close();
});

// The same page may be open in another tab.
addEventListener('storage', ({ key }) => {
  if (key !== data.storageKey) return;
  state = load(key);
  subjects.forEach(draw);
  drawProgress();
});
addEventListener('beforeunload', (event) => {
  if (!isKept && !state.isSaved && subjects.some(isAnswered)) event.preventDefault();
});

takeOverUnsavedAnswers();
const controls = find('#controls', HTMLTemplateElement).content;
for (const subject of subjects) {
  const { element, about } = subject;
  element.append(controls.cloneNode(true));
  if (about.of === 'class') for (const button of element.querySelectorAll('[aria-pressed]')) button.remove();
  if (element.dataset.suggested === '') part('[data-action="agree"]', element).remove();
  draw(subject);
}
part('#no-script').hidden = true;
part('#toolbar').hidden = false;
store();
applyFilter();
