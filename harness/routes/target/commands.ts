import which from 'which';
import { CallproofError } from '../../support/errors.ts';
import { shellQuote } from '../../support/text.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import { watchBanner } from './banner.ts';
import { type Access, targetSecrets } from './endpoint.ts';
import type { FindSecrets } from './output-log.ts';
import type { TargetSettings } from './settings.ts';
import { type ShellProcess, startShell } from './shell.ts';

/** Values for `{port}`, `{upstream}` and the like. */
export type Placeholders = Readonly<Record<string, string>>;

/** Fills in the known names. Other braces, such as JSON's or a shell variable's, stay as they are. */
export function fillIn(text: string, values: Placeholders, quote = (value: string): string => value): string {
  return text.replace(/(?<!\$)\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? quote(values[name] as string) : whole,
  );
}

export function fillInEach(
  texts: Record<string, string> | undefined,
  values: Placeholders,
): Record<string, string> {
  return Object.fromEntries(Object.entries(texts ?? {}).map(([name, text]) => [name, fillIn(text, values)]));
}

/** Our own environment, with the target's variables filled in on top. */
export function environmentFor(target: TargetSettings, values: Placeholders): NodeJS.ProcessEnv {
  return { ...process.env, ...fillInEach(target.env, values) };
}

/** Says how to get a missing program, which a shell's "not found" would not. */
export function checkPrograms({ requires = {}, env }: TargetSettings): void {
  for (const [program, advice] of Object.entries(requires)) {
    if (!which.sync(program, { path: env?.PATH, nothrow: true })) {
      throw new CallproofError('setup', `${program} is not on the PATH. ${advice}`);
    }
  }
}

export const DEFAULT_START_TIMEOUT_SECONDS = 120;

/** Runs a target's commands with its environment, placeholders, log and time limit. */
export class TargetCommands {
  readonly #settings: Access;
  readonly #values: Placeholders;
  readonly #signal: AbortSignal;

  constructor(settings: Access, values: Placeholders, signal: AbortSignal) {
    this.#settings = settings;
    this.#values = values;
    this.#signal = signal;
  }

  /** Runs a command to its end and returns the last lines that it printed. */
  async run(command: string): Promise<string> {
    const shell = this.#start(command);
    const status = await this.#inTime(
      shell,
      command,
      () => 'end',
      () => shell.exited,
    );
    await shell.stop();
    if (status !== 0) throw this.#failure(shell, command, `ended with ${status}`);
    return shell.tail();
  }

  async startServer(
    command: string,
    endpoint: Endpoint,
    ready: (signal: AbortSignal) => Promise<void>,
  ): Promise<ShellProcess> {
    const banner = watchBanner(this.#settings.target, endpoint);
    const shell = this.#start(command, banner.read);
    const status = await this.#inTime(
      shell,
      command,
      () => banner.awaited() ?? 'get ready',
      (signal) => Promise.race([banner.printed.then(() => ready(signal)), shell.exited]),
    );
    if (status === undefined) return shell;
    await shell.stop();
    throw this.#failure(shell, command, `ended with ${status} before it was ready`);
  }

  #start(command: string, findSecrets?: FindSecrets): ShellProcess {
    const { target, logPath } = this.#settings;
    const env = environmentFor(target, this.#values);
    return startShell(fillIn(command, this.#values, shellQuote), {
      env,
      logPath,
      findSecrets,
      secret: targetSecrets(this.#settings),
    });
  }

  async #inTime<Result>(
    shell: ShellProcess,
    command: string,
    goal: () => string,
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
      throw this.#failure(shell, command, `did not ${goal()} within ${seconds} s (start_timeout)`);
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
