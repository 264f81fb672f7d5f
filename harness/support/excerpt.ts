/** The text in quotes, shortened to fit a one-line message. */
export function excerpt(text: string, maxLength = 80): string {
  return JSON.stringify(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}
