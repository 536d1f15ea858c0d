import { message } from '../../messages/translator';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { applyEdits } from '../edits/apply-edits';
import { ruleById } from '../rules/all-rules';
import { deferredFix, type Finding, type Fix } from '../rules/finding';
import { correctNeed, otherReadings } from '../rules/fixes/correct-needs';
import { moveToAnswer } from '../rules/fixes/move-card';
import { splitKeptAndShown } from '../rules/fixes/split-card';
import { assuming, type Card, type LinkedCards } from '../rules/read-card';
import type { LinkRule, PlacementRule } from '../rules/rule';
import { guessNeeds } from '../suggest/guess-needs';
import type { Guesser } from '../suggest/learning/guesser';
import { Analyser, analyse } from './analyse';

const MAX_CORRECTIONS = 2;

/** The fixes for a finding, the best first. Each is one undo step, and each really clears the finding. */
export function fixesFor(project: Project, finding: Finding): Fix[] {
  const { cards } = analyse(project);
  const rule = ruleById(finding.rule);
  if (rule?.scope === 'project') return rule.fixes(project, finding, cards.values());
  const card = cards.get(finding.requirement ?? '');
  if (!rule || !card) return [];
  if (rule.scope === 'card') return rule.fixes(project, card, finding);
  if (rule.scope === 'placement') return placementFixes(project, rule, card, finding);
  const to = cards.get(finding.link?.to ?? '');
  return finding.link && to ? linkFixes(project, rule, { link: finding.link, from: card, to }, finding) : [];
}

function placementFixes(project: Project, rule: PlacementRule, card: Card, finding: Finding): Fix[] {
  const trial = trialOn(project, [card], [], finding);
  // The real split also redirects links, which the excerpt lacks.
  const splits = splitKeptAndShown(trial.excerpt, card).some(trial.clears) ? splitKeptAndShown(project, card) : [];
  const misplaced =
    finding.assumed && moveToAnswer(project, card).length === 0
      ? assuming(card, finding.assumed, card.holder?.game ?? project.game)
      : card;
  const moves = [...moveToAnswer(project, misplaced).filter(trial.clears), ...splits];
  const others = rule.fixes?.(project, card).filter(trial.solves) ?? [];
  const corrections = rule.corrections?.map((each) => correctNeed(card, each)).filter(trial.solves) ?? [];
  // What the next map's PlayerState lacks is in the right kind of class, so sharing that class comes first.
  const changes = card.holder?.leftBehindAt ? [...others, ...moves] : [...moves, ...others];
  return [...changes, ...misreading(card, finding, trial), ...corrections.slice(0, MAX_CORRECTIONS)];
}

/** If a finding rests on a guess, this is the likeliest other reading of its card, under which all is well. */
function misreading(card: Card, { assumed }: Finding, trial: Trial): Fix[] {
  const fix = assumed && otherReadings(card).find(trial.solves);
  return fix ? [fix] : [];
}

function linkFixes(project: Project, rule: LinkRule, linked: LinkedCards, finding: Finding): Fix[] {
  const { link, from, to } = linked;
  const unlink: Fix = { label: message('fix.unlink'), edits: [{ type: 'remove-links', links: [link] }] };
  const trial = trialOn(project, [from, to], [link], finding);
  const fixes = rule
    .fixes(trial.excerpt, linked)
    .flatMap((fix, index) =>
      trial.solves(fix) ? deferredFix(fix.label, () => rule.fixes(project, linked)[index]?.edits ?? []) : [],
    );
  return [...fixes, ...misreading(from, finding, trial), unlink];
}

interface Trial {
  readonly excerpt: Project;
  clears(fix: Fix): boolean;
  /** The fix clears the finding and causes no new one. */
  solves(fix: Fix): boolean;
}

/** Tries fixes on a project of only the cards concerned, which costs the same however large the real one is. */
function trialOn(project: Project, cards: readonly Card[], links: Link[], finding: Finding): Trial {
  const requirements = new Map(cards.map(({ requirement }) => [requirement.id, requirement]));
  const excerpt: Project = { ...project, requirements, links };
  const guesser: Guesser = ({ id, text, section }) =>
    cards.find(({ requirement }) => requirement.id === id)?.guess ?? guessNeeds(text, section);
  const findingKeys = (tried: Project): string[] =>
    [...new Analyser().analyse(tried, guesser).cards.values()]
      .flatMap(({ findings }) => findings)
      .filter(({ rule }) => ruleById(rule)?.scope !== 'card')
      .map(({ key }) => key);
  const others = findingKeys(excerpt).filter((key) => key !== finding.key);
  const after = ({ edits }: Fix): string[] => findingKeys(applyEdits(excerpt, edits));
  return {
    excerpt,
    clears: (fix) => !after(fix).includes(finding.key),
    solves: (fix) => after(fix).every((key) => others.includes(key)),
  };
}
