/** What an HTTP status and the error beside it say went wrong, or undefined for a success. */
export function statusTrouble(status: number, error: { message: string } | undefined): string | undefined {
  if (status >= 400) return `HTTP ${status}: ${error ? briefMessage(error) : 'no message'}`;
  return status >= 300 ? `HTTP ${status}, a redirect, which is never followed` : undefined;
}

export function briefMessage({ message }: { message: string }): string {
  return message.replace(/\s+/g, ' ').slice(0, 300);
}
