import type { YAMLError } from 'yaml';

/** The text without what editors add and the parser does not take: lone returns, and an empty last document. */
export function tidyYaml(text: string): string {
  const lines = text.includes('\n') ? text : text.replaceAll('\r', '\n');
  const last = lines.lastIndexOf('\n---') + 1;
  const isEmpty = (line: string): boolean => /^\s*(#|$)/.test(line);
  if (last === 0) return lines;
  return lines
    .slice(last + '---'.length)
    .split('\n')
    .every(isEmpty)
    ? lines.slice(0, last)
    : lines;
}

/** The cause of a syntax error in the words of someone who edits the file, where the line shows it. */
export function explainYamlError({ code, message, pos: [offset] }: YAMLError, text: string): string {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const [line = ''] = text.slice(start, start + 1000).split('\n', 1);
  if (code === 'MULTIPLE_DOCS') return 'a second document begins here. Give each a file of its own.';
  if (code === 'DUPLICATE_KEY') return 'this key is already in the same mapping. Keep one of the two.';
  if (code === 'TAB_AS_INDENT') return 'this line is indented with a tab. YAML takes spaces only.';
  if (line.startsWith('```')) return 'this is a Markdown fence. Remove it, and the one at the end.';
  if (/^\s*(\/\/|\/\*)/.test(line))
    return 'neither JSON nor YAML has this kind of comment. Use # or remove it.';
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'a merge conflict is left here.';
  if (line.includes('\u00a0'))
    return `${message}. The line has a no-break space, which YAML takes for a letter.`;
  if (/[“”‘’]/.test(line))
    return `${message}. The line has curly quotes, which quote nothing in YAML or JSON.`;
  return message;
}
