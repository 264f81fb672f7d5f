/** The fragment is the id of the case's element, so the link also works without scripts. */
export function caseLink(id: string): string {
  return `#case/${encode(id)}`;
}

export function filterLink(filters: Record<string, string>): string {
  const pairs = Object.entries(filters).map(([name, value]) => `${name}=${encode(value)}`);
  return `#${pairs.join('&')}`;
}

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll('%2F', '/');
}
