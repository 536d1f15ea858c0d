import type { DesignDocument } from '../../schemas/outline';
import { countWords, titleOf } from '../document/prose';
import { foldCase } from '../text';
import type { Passage, Stated } from './passages';

const LABEL =
  "(?:(?:game|project|working)(?:['’]s)? (?:title|name)|name of the game|title|(?:游戏)?名称|游戏名字?|(?:游戏)?标题|项目名称?|作品名称?|产品名称?)";
const LABELLED = new RegExp(String.raw`^${LABEL}\s*[:：|–—]\s*([^|]+)`, 'i');
const ONLY_LABEL = new RegExp(`^(?:the )?${LABEL}(?:,.*)?$`, 'i');
const INTRODUCED =
  /^["“]?((?:[\p{Lu}\d][\p{L}\d'’!:-]* (?:(?:of|the|and|in|to|&) )*){0,4}[\p{Lu}\d][\p{L}\d'’!-]*)["”]? (?:(?:is|will be) an? [^.]{0,120}\b(?:game|shooter|platformer|RPG|FPS|rogueli[kt]e|adventure|simulator|brawler)|features|takes place|is set)\b|^(?:本作)?《([^《》]{1,30})》(?:（[^）]*）)?是一[款个]/u;
const PRONOUN = /^(?:this|that|it|our|my|the|there|we)(?: (?:game|project|result|goal|idea|aim))?$/i;
const DOCUMENT_WORDS =
  /\b(?:(?:game|technical|high.level) )?(?:design|concept) (?:doc(?:ument(?:ation)?)?|spec(?:ification)?)(?: (?:for|of))?\b|\b(?:game design|[gt]dd|readme|template|draft|final|v\d[\d.]*)\b|(?:游戏|玩法|系统)?(?:策划|设计|企划)(?:文档|方案|[案书稿])|游戏(?:策划|设计|文档)/gi;
const NO_NAME =
  /^(?:overview|(?:team )?members|authors?|introduction|summary|(?:table of )?contents|about|concept|game(?: (?:overview|concept|description))?|design|docs?|document|index|untitled|tb[ad]|目录|(?:游戏|项目)?(?:概述|简介|介绍|背景))$/i;

/** A title without the words that say what kind of document it is, and without its subtitle. */
function nameIn(title: string): string | undefined {
  const bare = /《([^《》]+)》/.exec(title)?.[1] ?? titleOf(title).replace(DOCUMENT_WORDS, '|');
  return bare
    .split(/[|(（[【]| [-–—] |——/)
    .map((part) => part.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}!]+$/gu, ''))
    .find((part) => /\p{L}/u.test(part) && countWords(part) <= 6 && !/→|->|\bby\b/i.test(part) && !NO_NAME.test(part));
}

/** How far into a document its title, or a line that gives the name, can stand. */
const TITLE_REACH = 4;
const LABEL_REACH = 60;

/** The game's name: under a label that says so, in the sentence that introduces it, in the title or in the file's name. */
export function nameStatedIn(passages: readonly Passage[], first: DesignDocument): Stated<string> | undefined {
  const opening = passages.slice(0, LABEL_REACH).map(({ text }) => text);
  const labelled = opening.map((text) => LABELLED.exec(text)?.[1]?.split(/[，。]/)[0]);
  const underLabel = passages
    .slice(0, LABEL_REACH)
    .map(({ text, isHeading }, at) => (isHeading && ONLY_LABEL.test(titleOf(text)) ? opening[at + 1] : undefined));
  const introduced = opening
    .map((text) => INTRODUCED.exec(text)?.slice(1).join(''))
    .filter((name) => !PRONOUN.test(name ?? ''));
  const isRepeated = (name: string): boolean =>
    passages.filter(({ text }) => foldCase(text).includes(foldCase(name))).length > 1;
  const titles = passages.slice(0, TITLE_REACH).filter(({ text, isHeading, headings }, at, all) => {
    const namesDocument = (line = ''): boolean => line.search(DOCUMENT_WORDS) >= 0 && countWords(line) <= 12;
    const isOverAll = isHeading && passages.at(-1)?.headings[0] === headings.at(-1);
    const isBesideKind = [at - 1, at + 1].some(
      (near) => namesDocument(all[near]?.text) && !nameIn(all[near]?.text ?? ''),
    );
    const isFirstLine = at < 2 && countWords(text) <= 6 && !(isHeading && headings.length > 1);
    return namesDocument(text) || isOverAll || (isFirstLine && (isBesideKind || isRepeated(text)));
  });
  const file = first.name.replace(/\.\w+$/, '').replace(/[_-]|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const value = [...labelled, ...underLabel, ...introduced, ...titles.map(({ text }) => text), file]
    .map((each) => each && nameIn(each))
    .find(Boolean);
  return value ? { value } : undefined;
}
