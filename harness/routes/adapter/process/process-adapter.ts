import { CallproofError } from '../../../support/errors.ts';
import type { JsonObject } from '../../../support/json.ts';
import { packagePath } from '../../../support/package.ts';
import { shellQuote } from '../../../support/text.ts';
import type { RouteSettings } from '../../route.ts';
import {
  checkPrograms,
  DEFAULT_START_TIMEOUT_SECONDS,
  environmentFor,
  fillIn,
} from '../../target/commands.ts';
import { targetSecrets } from '../../target/endpoint.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../target/settings.ts';
import type { Adapter, AdapterDescription } from '../adapter.ts';
import { AdapterFailure } from '../asking.ts';
import { JsonLinesChild, type Operation } from './json-lines-child.ts';

const PROTOCOL = 1;

/** The adapter that the target's `start` command runs. A process takes one job at a time, so each job gets its own. */
export function processAdapter(settings: RouteSettings): Adapter {
  const first = oneProcess(settings);
  const [all, idle] = [[first], [first]];
  async function ask(op: Operation, job: object): Promise<JsonObject> {
    const free = idle.pop() ?? oneProcess(settings);
    if (!all.includes(free)) all.push(free);
    return free.ask(op, job).finally(() => idle.push(free));
  }
  return {
    describe: first.start,
    parse: (job) => ask('parse', job),
    loop: (job) => ask('loop', job),
    close: async () => void (await Promise.all(all.map(({ stop }) => stop()))),
  };
}

interface AdapterProcess {
  start(): Promise<AdapterDescription>;
  ask(op: Operation, job: object): Promise<JsonObject>;
  stop(): Promise<void> | undefined;
}

/** After a crash or a hang, the next job starts it again. */
function oneProcess({ target, logPath, apiKey }: RouteSettings): AdapterProcess {
  checkPrograms(target);
  const values = { callproof: packagePath('').replace(/[\\/]$/, '') };
  const command = fillIn(target.start ?? '', values, shellQuote);
  const env = environmentFor(target, values);
  let child: JsonLinesChild | undefined;

  async function start(): Promise<AdapterDescription> {
    await child?.stop();
    const started = new JsonLinesChild(command, { env, logPath, secret: targetSecrets({ target, apiKey }) });
    child = started;
    try {
      const seconds = target.start_timeout ?? DEFAULT_START_TIMEOUT_SECONDS;
      return (await started.ask(
        'describe',
        { protocol: PROTOCOL },
        seconds,
      )) as unknown as AdapterDescription;
    } catch (error) {
      await started.stop();
      if (!(error instanceof AdapterFailure)) throw error;
      const output = started.tail() && ` Its last output:\n${started.tail()}`;
      throw new CallproofError('setup', `\`${command}\` did not describe itself: ${error.message}.${output}`);
    }
  }

  async function ask(op: Operation, job: object): Promise<JsonObject> {
    if (!child?.isAlive) await start();
    const asked = child as JsonLinesChild;
    try {
      return await asked.ask(op, job, target.timeout ?? DEFAULT_TIMEOUT_SECONDS);
    } catch (error) {
      await asked.stop();
      throw error;
    }
  }

  return { start, ask, stop: () => child?.stop() };
}
