import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { messageOf } from '../../support/errors.ts';
import { redactor, type Secrets } from '../../support/secrets.ts';

const MAX_LOG_LENGTH = 64 * 2 ** 20;
const MAX_LINE_LENGTH = 2 ** 20;
const KEPT_LINES = 15;
const KEPT_LINE_LENGTH = 1000;

/** Reads whole lines before they are kept, and returns the secrets that they bring. */
export type FindSecrets = (lines: string) => string[];

/** Keeps what a process prints, without secrets, and within bounds however much that is. */
export class OutputLog {
  readonly #path: string;
  readonly #findSecrets: FindSecrets | undefined;
  #secrets: (string | undefined)[];
  #hide: (text: string) => string;
  #room = MAX_LOG_LENGTH;
  #last: string[] = [];

  constructor(path: string, secrets: Secrets, findSecrets?: FindSecrets) {
    this.#findSecrets = findSecrets;
    this.#secrets = [secrets].flat();
    this.#path = path;
    this.#hide = redactor(secrets);
  }

  /** Only whole lines are written, so that no secret is parted between two writes. */
  follow(input: Readable): void {
    let pending = '';
    input.setEncoding('utf8').on('data', (text: string) => {
      const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
      if (end === 0 && pending.length < MAX_LINE_LENGTH) pending += text;
      else {
        this.add(pending + text.slice(0, end));
        pending = text.slice(end);
      }
    });
    input.on('end', () => pending && this.add(pending));
  }

  add(lines: string): void {
    const found = this.#findSecrets?.(lines) ?? [];
    if (found.length > 0) {
      this.#secrets = [...this.#secrets, ...found];
      this.#hide = redactor(this.#secrets);
    }
    const safe = this.#hide(lines.replace(/\r\n?/g, '\n').replace(/\n$/, ''));
    const latest = safe.split('\n').slice(-KEPT_LINES);
    this.#last = [...this.#last, ...latest.map((line) => line.slice(0, KEPT_LINE_LENGTH))].slice(-KEPT_LINES);
    if (this.#room < 0) return;
    this.#room -= safe.length + 1;
    const full = `callproof keeps no more than ${MAX_LOG_LENGTH / 2 ** 20} MiB of a process's output.`;
    try {
      appendFileSync(this.#path, `${this.#room < 0 ? full : safe}\n`);
    } catch {
      // A log that cannot be written must not end the run.
    }
  }

  tail(): string {
    return this.#last.join('\n');
  }
}

/** For a run with no folder of its own. The log stays only if a problem or an error points to it. */
export async function withTemporaryLog<Result extends { problems: string[] }>(
  run: (logPath: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'callproof-log-'));
  let messages: string[] = [];
  try {
    const result = await run(join(folder, 'target.log'));
    messages = result.problems;
    return result;
  } catch (error) {
    messages = [messageOf(error)];
    throw error;
  } finally {
    if (!messages.some((message) => message.includes(folder))) rmSync(folder, { recursive: true });
  }
}
