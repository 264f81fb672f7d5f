/** As much of a text as the results keep, with its whole length where it is cut. */
export function keptText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}… (${text.length} characters in all)` : text;
}
