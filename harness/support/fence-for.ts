/** Backticks for Markdown code, more than any run inside, so that the text cannot close it. */
export function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return '`'.repeat(Math.max(longest + 1, shortest));
}
