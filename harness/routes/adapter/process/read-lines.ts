import type { Readable } from 'node:stream';

/** Unlike readline, this ends a line at a line feed alone, and will not hold an endless one. */
export function readLines(
  input: Readable,
  maxLength: number,
  on: { line(text: string): void; overflow(): void },
): { unfinished(): string } {
  let pending = '';
  input.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.split('\n');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      on.line(pending + part);
      pending = '';
    }
    pending += rest;
    if (pending.length <= maxLength) return;
    pending = '';
    on.overflow();
  });
  return { unfinished: () => pending };
}
