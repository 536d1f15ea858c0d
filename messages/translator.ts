import type { Language } from '../schemas/language';
import { en } from './en';
import { zh } from './zh';

type English = typeof en;
export type MessageId = keyof English;
type DataById = { [Id in MessageId]: English[Id] extends (data: infer Data) => string ? Data : undefined };

/** The id of a message that takes no data. */
export type PlainId = { [Id in MessageId]: English[Id] extends string ? Id : never }[MessageId];
export type MessageData<Id extends MessageId> = DataById[Id];

/** A message that is not yet translated. It is plain data, so it can be cached or sent to a worker. */
export interface Message {
  readonly id: MessageId;
  readonly data?: unknown;
  /** What is said straight after it. */
  readonly followedBy?: Message;
}

type Arguments<Id extends MessageId> = English[Id] extends string ? [] : [data: DataById[Id]];

export function message<Id extends MessageId>(id: Id, ...[data]: Arguments<Id>): Message {
  return data === undefined ? { id } : { id, data };
}

export interface Translator {
  <Id extends MessageId>(id: Id, ...data: Arguments<Id>): string;
  (message: Message): string;
  readonly language: Language;
}

/** A method's parameter is bivariant, which lets one type stand for every wording. `message` checks the data. */
type Wording = string | { word(data: unknown): string }['word'];

function translatorOf(language: Language, catalogue: Readonly<Record<MessageId, Wording>>): Translator {
  const translate = (what: MessageId | Message, given?: unknown): string => {
    const { id, data, followedBy }: Message = typeof what === 'string' ? { id: what, data: given } : what;
    const wording = catalogue[id];
    return (typeof wording === 'string' ? wording : wording(data)) + (followedBy ? translate(followedBy) : '');
  };
  return Object.assign(translate, { language });
}

export const translators: Readonly<Record<Language, Translator>> = {
  en: translatorOf('en', en),
  zh: translatorOf('zh', zh),
};
