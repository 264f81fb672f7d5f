const FIRST_BACKOFF_MS = 1000;

/** How long `Retry-After` asks us to wait, in seconds or until a date. Without it, the wait doubles. */
export function retryDelayMs(header: string | undefined, attempt: number, now: number): number {
  const text = header?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
  const date = /[a-z]/i.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(date) ? FIRST_BACKOFF_MS * 2 ** attempt : Math.max(date - now, 0);
}
