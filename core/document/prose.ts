const IDEOGRAPH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’._-]*/gu;
const CHARACTERS_PER_WORD = 1.7;

const VERB =
  /\b(?:is|are|was|were|has|have|can(?:not)?|can[’']t|must|shall|should|will|may|does|do not|gets?|gives?|wins|loses|shows|starts|ends|takes|deals|needs|costs|when|if)\b|[可会将需应是]|必须|不能|能够|[时后则][，,]?./i;

export function hasIdeographs(text: string): boolean {
  return text.search(IDEOGRAPH) >= 0;
}

/** Ideographs count as fractions of a word, so that English and Chinese lengths can be compared. */
export function countWords(text: string): number {
  const others = text.replace(IDEOGRAPH, ' ').match(WORD)?.length ?? 0;
  return others + (text.match(IDEOGRAPH)?.length ?? 0) / CHARACTERS_PER_WORD;
}

export function endsSentence(text: string): boolean {
  return /[.!?;。！？；]["'”’)）」]?$/.test(text.slice(-2));
}

/** British authors may lead into a list with ":-". */
const CLOSING_COLON = /(?:：|:(?: ?-)?)$/;

export function endsWithColon(text: string): boolean {
  return CLOSING_COLON.test(text.slice(-3));
}

export function withoutColon(text: string): string {
  return endsWithColon(text) ? text.replace(CLOSING_COLON, '').trimEnd() : text;
}

export function withoutParentheses(text: string): string {
  return text.replace(/[(（][^()（）]{0,80}[)）]/g, '').trim();
}

/** Whether the text reads as a sentence, because it has closing punctuation or a common verb. */
export function isStatement(text: string): boolean {
  return endsSentence(text) || VERB.test(text);
}

/** Whether the text is a short noun phrase, like a heading or the title of a list. */
export function isName(text: string, mostWords = 6): boolean {
  if (text.length > 160) return false;
  const bare = withoutParentheses(withoutColon(text));
  return /\p{L}/u.test(bare) && countWords(bare) <= mostWords && !isStatement(bare) && !/[:：=，→]|->/.test(bare);
}

/** Prefixes a list item or a cell with the labels above it: "While neutral: No points are made". */
export function withLabels(labels: readonly string[], text: string): string {
  const path = labels.map(withoutColon).filter(Boolean).join(' › ');
  if (!path || !text) return path || text;
  if (endsSentence(path)) return `${path}${/[。！？；]$/.test(path) ? '' : ' '}${text}`;
  if (runInLabelOf(text)) return `${path} › ${text}`;
  return `${path}${hasIdeographs(path + text.charAt(0)) ? '：' : ': '}${text}`;
}

/** Finds "Duration" in "Duration: 30 s". The colon in "At 2:30" or in a web address does not end a label. */
export function runInLabelOf(text: string): string | undefined {
  const label = /^([^:：。，,;；!?！？]{1,48})(?::\s|：)\s*\S/.exec(text)?.[1];
  return label !== undefined && countWords(label) <= 6 && !/\. |[(（][^)）]*$/.test(label) ? label.trim() : undefined;
}

const NUMBERING =
  /^(?:\d{1,2}(?:\.\d{1,2})* [-–—] (?!\d)|\d{1,2}(?:\.\d{1,2})+\.?(?:\s+|(?=\p{sc=Han}))|\d{1,2}(?:[.)）、]\s*(?!\d))|[A-Z][.)]\s+|[IVX]{1,4}\.\s+|[一二三四五六七八九十]{1,3}[、.．]\s*|[(（][一二三四五六七八九十\d]{1,3}[)）]\s*|第[一二三四五六七八九十\d]{1,3}(?:[章节]|部分)[\s：:]*)/u;
const EMOJI = /\p{Extended_Pictographic}|\u200d|\ufe0f/gu;

const BULLET = /^[-–—•*] +/;
/** Authors often fill in a template's "<Name>" and keep the brackets. Those of `TArray<int>` follow a letter. */
const TEMPLATE_BRACKETS = /(?<!\S)< ?(\p{L}[^<>]{0,80}?) ?>/gu;

/** A heading without its bullet, its number, its emoji, a template's brackets and its colon. */
export function titleOf(heading: string): string {
  const plain = heading.replace(EMOJI, '').trim().replace(BULLET, '').replace(TEMPLATE_BRACKETS, '$1');
  const bare = plain.replace(NUMBERING, '');
  return withoutColon(bare.replace(/^【(.+)】$/, '$1').trim()) || heading;
}
