import { figure, plural } from '../plural';
import type { AtPath, Count, Named } from './parameters';

type Value = { value: string };
type Limit = { limit: number };

const ASK_AGAIN = 'Ask its reviewer to save it again from the review page.';

export const reviewPage = {
  'page.title': ({ name, owner }: Named & { owner?: string }) =>
    `${name}: placement review${owner ? ` for ${owner}` : ''}`,
  'page.intro':
    'Is each card in the right class? Answer as many as you like, then save your answers and send the file back. Until then they stay in this browser, and nothing is sent anywhere.',
  'page.keys':
    'Keys: J and K go from card to card. A agrees, D disputes, P proposes a class and C comments. Esc leaves a comment.',
  'page.no-script': 'This is only a preview. To answer, open the file in a web browser.',
  'page.no-storage': 'This browser cannot keep your answers. Save them before you reload or close the page.',
  'page.carried-over':
    'Your unsaved answers from another page of this project are here too, except on cards that have changed.',
  'page.classes': 'Classes',
  'page.toolbar': 'Find cards and save answers',
  'page.search': 'Search',
  'page.jump': 'Go to…',
  'page.show': 'Show',
  'page.show.all': 'All cards',
  'page.show.attention': 'Need a look',
  'page.show.unanswered': 'Not answered',
  'page.show.answered': 'Answered',
  'page.nothing': 'No card matches.',
  'page.answered': 'answered',
  'page.unsaved': 'Not saved to a file yet',
  'page.saved': 'Saved. Send the file back.',
  'page.unplaced': 'Not placed yet',
  'page.unplaced.hint': 'Say where these should go.',
  'page.aside': 'Set aside',
  'page.aside.hint': 'These are thought to belong in no class. They need no answer unless one does.',
  'page.assignee': ({ name }: Named) => `Assignee: ${name}`,
  'page.suggested': ({ name }: Named) => `Septet suggests ${name}.`,
  'page.seenBy': ({ value }: Value) => `Seen by: ${value}`,
  'page.lasts': ({ value }: Value) => `Lasts: ${value}`,
  'page.guess': ({ value }: Value) => `${value} (guess)`,
  'page.source': 'In the document',
  'page.agree': 'Agree',
  'page.dispute': 'Dispute',
  'page.propose': 'Other class…',
  'page.comment': 'Say why, or ask a question',
  'page.you-propose': 'You propose',
  'page.withdraw': 'Withdraw',
  'page.agree-rest': 'Agree with the unanswered cards that have no problem',
  'page.take-back': 'Take those back',
  'page.pick': 'Propose a class',
  'page.pick.search': 'Search the classes',
  'page.pick.nothing': 'No class matches. To ask for a new class, write a comment.',
  'page.finish': 'Save answers…',
  'page.finish.title': 'Save your answers',
  'page.finish.hint':
    'Send the file to whoever sent you this page. You can go on and save again: your later answers replace the earlier ones.',
  'page.save': 'Save the file',
  'page.as-text': 'Show as text',
  'page.as-text.hint': 'If you cannot save a file here, copy this into a message. It can be pasted into Septet.',

  'send.command': 'Send for Review…',
  'send.button': 'Send for review…',
  'send.title': 'Send for review',
  'send.section': 'Without a meeting',
  'send.hint':
    'This saves one web page that works offline. Send it by mail or chat. Each reviewer answers in a browser and sends back a small file, which you drop on this window.',
  'send.part': 'Cards',
  'send.part.all': 'The whole project',
  'send.contents': ({ cards, classes }: { cards: number; classes: number }) =>
    `The page shows ${plural(cards, 'card')} and ${plural(classes, 'class', 'classes')}, with their passages, problems and open comments.`,
  'send.save': 'Save the page…',
  'send.working': 'Judging every card in every class…',

  'answers.command': 'Bring Back Answers…',
  'answers.button': 'Bring back answers…',
  'answers.files': 'Reviewers’ answers',
  'answers.title': 'Answers from reviewers',
  'answers.no-project': 'Open the project that was reviewed, and then bring back its answers.',
  'answers.not-answers': ({ name }: Named) => `${name} is not a file of answers that a review page saved.`,
  'answers.damaged': ({ name }: Named) => `${name} is damaged or cut short. ${ASK_AGAIN}`,
  'answers.newer': ({ name }: Named) => `${name} comes from a page that a newer Septet made. Update Septet to read it.`,
  'answers.too-large': ({ name, megabytes }: Named & { megabytes: number }) =>
    `${name} is larger than ${megabytes} MB, the limit for a file of answers.`,
  'answers.too-many': ({ name, limit }: Named & Limit) =>
    `${name} has more than ${figure(limit)} answers, which is the limit.`,
  'answers.too-long': ({ name, path, limit }: Named & AtPath & Limit) =>
    `In ${name}, ${path} is longer than its limit of ${figure(limit)}.`,
  'answers.invalid': ({ name, path }: Named & AtPath) => `In ${name}, ${path} is missing or not valid. ${ASK_AGAIN}`,
  'answers.other-project': ({ name }: Named) => `This seems to be about another project, “${name}”, so it is left out.`,
  'answers.force': 'Bring it in anyway',
  'answers.same-person': 'This reviewer sent another file too. The later answers count.',
  'answers.fate.new': ({ count }: Count) => plural(count, 'new answer'),
  'answers.fate.withdrawn': ({ count }: Count) => `${figure(count)} withdrawn`,
  'answers.fate.known': ({ count }: Count) => `${figure(count)} here already`,
  'answers.fate.older': ({ count }: Count) => `${figure(count)} replaced by later ones`,
  'answers.empty': 'No answers',
  'answers.outcome.contested': 'Reviewers disagree',
  'answers.outcome.changed': 'Changed or deleted since the page was sent',
  'answers.outcome.raised': 'Disputes, proposals and comments',
  'answers.outcome.agreed': 'Agreed by all who answered',
  'answers.nothing-new': 'No new answers',
  'answers.also-agree': ({ count }: Count) =>
    `Mark as agreed the ${plural(count, 'card')} with only agreements and no problem`,
  'answers.bring-in': 'Bring in the answers',
  'answers.done': ({ count }: Count) =>
    `The answers are in. ${count === 0 ? 'They leave nothing' : `They put ${plural(count, 'item')}`} on the agenda.`,
};
