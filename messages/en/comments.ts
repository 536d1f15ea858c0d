import { plural } from '../plural';
import type { Count, Named } from './parameters';

type Said = { author: string; text: string };

export const comments = {
  'comment.title': 'Comments',
  'comment.add': 'Comment',
  'comment.text': 'Your comment',
  'comment.author': 'Your name',
  'comment.post': 'Post',
  'comment.reply': 'Reply',
  'comment.resolve': 'Resolve',
  'comment.reopen': 'Reopen',
  'comment.delete': 'Delete the comment',
  'comment.delete-thread': 'Delete the comment and its replies',
  'comment.open': ({ count }: Count) => plural(count, 'open comment'),
  'comment.resolved': ({ count }: Count) => `${count} resolved`,
  'comment.agrees': 'agrees',
  'comment.agreed-earlier': 'agreed to an earlier version',
  'comment.disputes': 'disputes it',
  'comment.proposes': ({ name }: Named) => `proposes ${name || 'another class'}`,
  'comment.agreed-by': ({ names }: { names: readonly string[] }) => `Agreed by ${names.join(', ')}`,
  'comment.line': ({ author, stance, text }: Said & { stance: string }) =>
    `${author}${stance && ` ${stance}`}${text && `: ${text}`}`,
  'comment.since.gone': 'Deleted since',
  'comment.since.reworded': ({ quote }: { quote: string }) => `It then read: “${quote}”`,
  'comment.since.moved': ({ name }: { name?: string }) =>
    name ? `It was then in ${name}.` : 'It was then in no class.',
  'comment.a-class': 'Class',
  'comment.kept-in-merge': ({ author, text }: Said) =>
    `One side deleted the comment “${text}” by ${author}. It is kept, because the other side answered or resolved it.`,
  'comment.unknown-thread': ({ id, target }: { id: string; target: string }) =>
    `The comment ${id} replied to ${target}, which starts no thread. It now stands by itself.`,
  'comment.was-resolved': 'Resolved',
  'comment.was-reopened': 'Reopened',

  'compare.topic.comments': 'Comments',
  'compare.count.comments': ({ count }: Count) => `${plural(count, 'change')} to comments`,
  'compare.decision.resolve': 'Resolved the comments',
  'field.comments': 'Comment',
  'field.comments.of': 'Card or class',
  'field.comments.on': 'Subject',
  'field.comments.replyTo': 'Reply to',
  'field.comments.author': 'Author',
  'field.comments.stance': 'Answer',
  'field.comments.proposed': 'Proposed class',
  'field.comments.quote': 'Wording at the time',
  'field.comments.seenIn': 'Class at the time',
  'field.comments.answered': 'Time of the answer',
  'field.comments.outdated': 'Changed before it came back',
  'field.comments.resolved': 'Resolved',

  'review.order.comments': 'Comments only',
  'topic.contested': 'Reviewers disagree',
  'topic.comment': 'Open comment',
  'choice.resolve': 'Resolve the comments',
  'decision.resolve': 'Resolved the comments',
};
