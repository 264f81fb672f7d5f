/** Spans as one string, in which a styled one is `«style:text»`. */
export function drawn(spans) {
  return spans.map(({ text, style }) => (style ? `«${style}:${text}»` : text)).join('');
}
