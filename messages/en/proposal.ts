import { figure } from '../plural';
import type { Count } from './parameters';

interface Excerpt {
  text: string;
}

interface Entry {
  subject: string;
}

interface EntryField extends Entry {
  field: string;
}

interface Reference extends EntryField {
  target: string;
}

interface Limit {
  limit: number;
}

const FORM =
  'A proposal is a JSON object with any of "game", "maps", "travels", "classes", "requirements" and "links".';

export const proposal = {
  'proposal.empty': 'Nothing was changed: the answer is empty.',
  'proposal.no-json': `Nothing was changed: the answer holds no JSON. ${FORM}`,
  'proposal.is-brief': 'Nothing was changed: this is the brief. Give it to an assistant, and bring back the answer.',
  'proposal.cut-short': ({ text }: Excerpt) =>
    `Nothing was changed: the answer breaks off before its first whole entry, in ${text}`,
  'proposal.unreadable': ({ text }: Excerpt) => `Nothing was changed: this JSON is past mending: ${text}`,
  'proposal.no-fields': ({ text }: Excerpt) => `Nothing was changed: ${text} is not a proposal. ${FORM}`,
  'proposal.too-long': ({ limit }: Limit) =>
    `Nothing was changed: the answer has more than ${figure(limit)} characters. Ask for it in parts.`,
  'proposal.too-deep': ({ limit }: Limit) => `Nothing was changed: the answer is nested more than ${limit} deep.`,
  'proposal.too-many-pieces': ({ limit }: Limit) =>
    `Nothing was changed: the answer has more than ${figure(limit)} separate pieces of JSON.`,
  'proposal.too-many': ({ list, count, limit }: Count & Limit & { list: string }) =>
    `Nothing was changed: the answer has ${figure(count)} entries in "${list}", and the limit is ${figure(limit)}. Ask for it in parts.`,
  'proposal.project-full': ({ list, limit }: Limit & { list: string }) =>
    `Nothing was changed: the project would have more than ${figure(limit)} entries in "${list}", which is its limit.`,
  'proposal.mended': 'The answer’s JSON had small faults, such as a stray comma, and was mended.',
  'proposal.new-class': ({ base }: { base: string }) => `New ${base}`,
  'proposal.new-map': 'New map',
  'proposal.new-card': ({ id, text }: Excerpt & { id: string }) => `${id} (new) ${text}`,
  'proposal.nothing-breaks': 'Nothing breaks here',
  'proposal.doubt.aside': 'Septet takes this for a requirement.',
  'proposal.doubt.needs': 'Fine as the assistant reads the card. As Septet read it: ',
  'proposal.held': 'It would change what is agreed or signed, which only a person may do.',
  'proposal.blocked': 'It rests on another change, which is not taken.',

  'left-out.cut-off': ({ text }: Excerpt) =>
    `The answer breaks off. It was read up to its last whole entry${text ? `, without ${text}` : '.'}`,
  'left-out.block': ({ text }: Excerpt) => `This is not a proposal: ${text}`,
  'left-out.outside-fence': ({ text }: Excerpt) => `This stands outside the code fence: ${text}`,
  'left-out.key': ({ field }: { field: string }) => `A proposal cannot set "${field}".`,
  'left-out.entry': ({ subject, text }: Entry & Excerpt) => `${subject}: ${text} is not an object.`,
  'left-out.nameless': 'An entry has no id, name or text.',
  'left-out.field': ({ subject, field }: EntryField) => `${subject}: a proposal cannot set "${field}" here.`,
  'left-out.value': ({ subject, field, text, choices }: EntryField & Excerpt & { choices: readonly string[] }) =>
    `${subject}: "${field}" cannot be ${text}.${choices.length > 0 ? ` It is one of ${choices.join(', ')}.` : ''}`,
  'left-out.too-long': ({ subject, field, limit }: EntryField & Limit) =>
    `${subject}: "${field}" has more than ${figure(limit)} characters.`,
  'left-out.twice': ({ subject, field, text }: EntryField & Excerpt) =>
    `${subject}: "${field}" was first given as ${text}, and a later entry replaces it.`,
  'left-out.no-base': ({ subject, base }: Entry & { base?: string }) =>
    `${subject}: ${base ? `“${base}” is not a base that Septet knows` : 'a new class needs a "base"'}, so the class was not made.`,
  'left-out.unknown': ({ subject, field, target }: Reference) =>
    `${subject}: "${field}" names “${target}”, and there is no such class.`,
  'left-out.unclear': ({ subject, field, target, names }: Reference & { names: readonly string[] }) =>
    `${subject}: "${field}" names “${target}”, which could be any of ${names.join(', ')}.`,
  'left-out.misfit': ({ subject, field, target, base }: Reference & { base: string }) =>
    `${subject}: "${field}" cannot be ${target} (${base}). The bases do not fit, or it would close a circle.`,
  'left-out.unknown-map': ({ subject, field, target }: Reference) =>
    `${subject}: "${field}" names “${target}”, and there is no such map.`,
  'left-out.unknown-card': ({ subject }: Entry) => `${subject}: there is no such card, and a new one needs a "text".`,
  'left-out.unknown-end': ({ subject, field, target }: Reference) =>
    `${subject}: "${field}" names “${target}”, and there is no such card.`,
  'left-out.quoted': ({ subject, field }: EntryField) => `${subject} quotes a document, so its "${field}" stays.`,
  'left-out.two-places': ({ subject, target }: Entry & { target: string }) =>
    `${subject} is set aside or a detail, so it is not also placed in ${target}.`,
  'left-out.circle': ({ subject, target }: Entry & { target: string }) =>
    `${subject} cannot be a detail of ${target}, which leads back to it.`,
  'left-out.link-to-itself': ({ subject }: Entry) => `${subject}: a card cannot be linked to itself.`,
  'left-out.link-without-kind': ({ subject }: Entry) => `${subject}: a link needs a "kind": reads, writes or calls.`,
};
