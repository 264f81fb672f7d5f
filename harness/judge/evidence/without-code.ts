const FENCE = /^[ \t>]*(`{3,}|~{3,})(.*)$/s;
const INLINE_CODE = /``.*?``|`[^`]*`/g;

/** Markdown with its fenced and inline code blanked out. Every other character keeps its offset. */
export function withoutCode(markdown: string): string {
  if (!markdown.includes('`') && !markdown.includes('~~~')) return markdown;
  const blank = (text: string): string => ' '.repeat(text.length);
  let openFence = '';
  const lines = markdown.split('\n').map((line) => {
    const [, fence = '', info = ''] = FENCE.exec(line) ?? [];
    if (openFence) {
      if (fence.startsWith(openFence) && info.trim() === '') openFence = '';
      return blank(line);
    }
    if (!fence || info.includes('`')) return line.replace(INLINE_CODE, blank);
    openFence = fence;
    return blank(line);
  });
  return lines.join('\n');
}
