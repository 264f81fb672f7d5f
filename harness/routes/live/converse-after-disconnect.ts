import type { Mode } from '../../corpus/case.ts';
import { missed } from '../../judge/expect/expectations.ts';
import { converse } from './converse.ts';
import type { Ruling } from './judge-reply.ts';
import { type LiveClient, troubleWith } from './live-client.ts';
import type { Scenario } from './scenario.ts';

const LONG_TASK = { messages: [{ role: 'user', content: 'Write a long story about a lighthouse.' }] };

/** Hangs up on one answer as it begins, and then holds the scenario's conversation. */
export async function converseAfterDisconnect(
  client: LiveClient,
  scenario: Scenario,
  mode: Mode,
): Promise<Ruling[]> {
  const left = await client.ask(LONG_TASK, 'streamed', true);
  if ('failure' in left || troubleWith(left) !== undefined) {
    const reason = `the request to hang up on got ${troubleWith(left)}`;
    return [{ reply: left, findings: [], unjudged: { verdict: 'error', reason } }];
  }
  if (left.judgement.turn.finishReason !== null) {
    const reason = 'the answer was over before the client could hang up';
    return [{ reply: left, findings: [], unjudged: { verdict: 'skip', reason } }];
  }

  return (await converse(client, scenario, mode)).map((ruling) => {
    const { reply } = ruling;
    // It was answering a moment ago. A timeout is no proof, since it may still be busy with that answer.
    if (!('failure' in reply) || reply.failure !== 'connection') return ruling;
    const message = `Expected the target to go on working after a client hung up, but twice there was ${reply.reason}.`;
    return { reply, findings: [missed('expect/error', message)] };
  });
}
