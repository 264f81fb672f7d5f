/** The text in quotes, shortened to fit a one-line message. */
export function excerpt(text: string, maxLength = 80): string {
  return JSON.stringify(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}

// Control characters other than tab and newline, and those that reorder text on screen.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters with which a model's or server's text could steer a terminal. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Backticks for Markdown code, more than any run inside, so that the text cannot close it. */
export function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return '`'.repeat(Math.max(longest + 1, shortest));
}

/** One word for a POSIX shell, quoted only where it has to be. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A pattern that matches just this text. Node 20 has no `RegExp.escape`. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** For a terminal or a log: CI runners obey a line that begins with `::`, and `##[` or `##vso[` anywhere in one. */
export function withoutCommands(text: string): string {
  return text.replace(/(^|\n)([^\S\n]*)::/g, '$1$2\\u003a:').replace(/##(?=(?:vso)?\[)/gi, '#\\u0023');
}

/** Cuts between characters, never inside a surrogate pair. */
export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** One line as inline code in Markdown. */
export function codeSpan(line: string): string {
  const fence = fenceFor(line, 1);
  return line.includes('`') || line === '' ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** How many UTF-16 units two texts share at their start. */
export function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
