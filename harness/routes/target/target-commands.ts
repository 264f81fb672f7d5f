import { CallproofError } from '../../support/callproof-error.ts';
import { keysInUrl } from '../../support/keys-in-url.ts';
import { shellQuote } from '../../support/shell-quote.ts';
import type { RouteSettings } from '../route-settings.ts';
import { environmentFor } from './environment-for.ts';
import { fillIn, type Placeholders } from './placeholders.ts';
import { type ShellProcess, startShell } from './shell.ts';

export const DEFAULT_START_TIMEOUT_SECONDS = 120;

type Settings = Pick<RouteSettings, 'target' | 'apiKey' | 'logPath'>;

/** Runs a target's commands with its environment, placeholders, log and time limit. */
export class TargetCommands {
  readonly #settings: Settings;
  readonly #values: Placeholders;
  readonly #signal: AbortSignal;

  constructor(settings: Settings, values: Placeholders, signal: AbortSignal) {
    this.#settings = settings;
    this.#values = values;
    this.#signal = signal;
  }

  /** Runs a command to its end and returns the last lines that it printed. */
  async run(command: string): Promise<string> {
    const shell = this.#start(command);
    const status = await this.#inTime(shell, command, 'end', () => shell.exited);
    await shell.stop();
    if (status !== 0) throw this.#failure(shell, command, `ended with ${status}`);
    return shell.tail();
  }

  async startServer(command: string, ready: (signal: AbortSignal) => Promise<void>): Promise<ShellProcess> {
    const shell = this.#start(command);
    const status = await this.#inTime(shell, command, 'get ready', (signal) =>
      Promise.race([ready(signal), shell.exited]),
    );
    if (status === undefined) return shell;
    await shell.stop();
    throw this.#failure(shell, command, `ended with ${status} before it was ready`);
  }

  #start(command: string): ShellProcess {
    const { target, logPath, apiKey } = this.#settings;
    const env = environmentFor(target, this.#values);
    return startShell(fillIn(command, this.#values, shellQuote), {
      env,
      logPath,
      secret: [apiKey, ...keysInUrl(target.url)],
    });
  }

  async #inTime<Result>(
    shell: ShellProcess,
    command: string,
    goal: string,
    wait: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const seconds = this.#settings.target.start_timeout ?? DEFAULT_START_TIMEOUT_SECONDS;
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort();
    const timer = setTimeout(giveUp, seconds * 1000);
    this.#signal.addEventListener('abort', giveUp);
    const gaveUp = new Promise<never>((_, reject) => waiting.signal.addEventListener('abort', reject));
    try {
      if (this.#signal.aborted) giveUp();
      return await Promise.race([gaveUp, wait(waiting.signal)]);
    } catch {
      await shell.stop();
      this.#signal.throwIfAborted();
      throw this.#failure(shell, command, `did not ${goal} within ${seconds} s (start_timeout)`);
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener('abort', giveUp);
      giveUp();
    }
  }

  #failure(shell: ShellProcess, command: string, what: string): CallproofError {
    const output = shell.tail() && ` Its last output:\n${shell.tail()}`;
    return new CallproofError('setup', `The command \`${command}\` ${what}.${output}`);
  }
}
