/** The key, each header's value, and the credential in a value such as `Bearer abc`. The longest comes first. */
export function secretsOf(apiKey: string | undefined, headers: Record<string, string> = {}): string[] {
  const values = Object.values(headers).flatMap((value) => [value, value.replace(/^\S+\s+/, '')]);
  return [...new Set([apiKey ?? '', ...values])].filter(Boolean).sort((a, b) => b.length - a.length);
}
