/** A stretch of text to show. Its `style` is a list of the page's CSS classes. */
export interface Span {
  text: string;
  style?: string;
}

const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]|[^\P{Zs} ]`;
// A single space between words needs no mark, unless it is the very thing that differs.
const WORTH_MARKING = new RegExp(`(${UNSEEN}| {2,}|^ | $)`, 'mu');
const EVERY_BLANK = new RegExp(`(${UNSEEN}| +)`, 'u');
const BLANK_STYLES: Record<string, string> = { '\n': 'newline', '\t': 'tab', ' ': 'space' };

/** Marks whitespace, and names the characters that would otherwise not be seen. */
export function visibleSpans(text: string, style?: string, everySpace = false): Span[] {
  return text.split(everySpace ? EVERY_BLANK : WORTH_MARKING).flatMap((part, index): Span[] => {
    if (index % 2 === 0) return part === '' ? [] : [{ text: part, style }];
    const blank = BLANK_STYLES[part.charAt(0)];
    const styles = `${style ?? ''} ${blank ?? 'unseen'}`.trim();
    return [{ text: blank ? part : codePointName(part), style: styles }];
  });
}

/** Shows the start and the end of a long text. `show` is given each part's offsets. */
export function abridged(text: string, most: number, show: (start: number, end: number) => Span[]): Span[] {
  if (text.length <= most * 1.1) return show(0, text.length);
  const headEnd = characterStart(text, Math.floor(most / 2));
  const tailStart = characterStart(text, text.length - Math.floor(most / 2));
  const gap = { text: `${tailStart - headEnd} characters left out`, style: 'gap' };
  return [...show(0, headEnd), gap, ...show(tailStart, text.length)];
}

export function plainSpans(text: string, most: number): Span[] {
  return abridged(text, most, (start, end) => [{ text: text.slice(start, end) }]);
}

/** The offset, moved back if it lies inside a surrogate pair. */
export function characterStart(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
