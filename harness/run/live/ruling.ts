import type { Mode } from '../../corpus/case.ts';
import { missed } from '../../judge/expect/expectations.ts';
import type { Finding } from '../../judge/finding.ts';
import { uncleanEnding } from '../answer.ts';
import { toFinding } from '../replay/expectation.ts';
import { type Answer, type LiveClient, type Reply, troubleWith } from './asker.ts';
import { attributeFindings } from './attribution.ts';

// These are about the key, the quota, the clock or the way there, never about the request.
const NOT_ABOUT_THE_REQUEST = [401, 402, 403, 407, 408, 429, 502, 503, 504];
const NOT_IMPLEMENTED = 501;
const FEWEST_TOKENS = { chat: 1, responses: 16 };

/** One exchange of a trial, weighed. */
export interface Ruling {
  reply: Reply;
  /** Only those that the server answers for. */
  findings: Finding[];
  /** Present when the reply is a completion. */
  completion?: { answer: Answer; modelNotes: string[]; leaked: boolean };
  unjudged?: { verdict: 'skip' | 'error'; reason: string };
}

export async function judgeReply(
  client: LiveClient,
  reply: Reply,
  mode: Mode,
  isInvalid = false,
): Promise<Ruling> {
  const trouble = troubleWith(reply) ?? '';
  const unjudged = (verdict: 'skip' | 'error', reason: string, findings: Finding[] = []): Ruling => ({
    reply,
    findings,
    unjudged: { verdict, reason },
  });
  if (isOutage(reply) || 'failure' in reply) return unjudged('error', trouble);

  const { status } = reply.exchange;
  const isRefusal = (status >= 400 && status < 500) || status === NOT_IMPLEMENTED;
  const firm = reply.judgement.findings.filter(
    ({ rule, aboutMeaning }) => !aboutMeaning || rule.startsWith('error/'),
  );
  const findings = firm.map(toFinding);
  if (isInvalid) {
    const isJudged = isRefusal || findings.some(({ rule }) => rule === 'error/http-status');
    return isJudged
      ? { reply, findings }
      : unjudged('skip', `it got HTTP ${status}, which no rule forbids here`, findings);
  }
  if (trouble === '') {
    const { server, model, leaked } = attributeFindings(reply, client.line.dialects);
    return {
      reply,
      findings: [...server, ...uncleanEnding(reply)],
      completion: { answer: reply, modelNotes: model, leaked },
    };
  }
  if (
    findings.some(
      ({ rule, severity }) => /^(request\/|responses\/round-trip)/.test(rule) && severity === 'error',
    )
  ) {
    return { reply, findings };
  }
  if (isRefusal) return unjudged('skip', `refused as unsupported (${trouble})`);

  // A server may report an error when the model writes broken markup. With no room to write, it has no such excuse.
  const field = reply.request.max_completion_tokens ? 'max_completion_tokens' : client.limitField;
  const again = await client.ask({ ...reply.request, [field]: FEWEST_TOKENS[client.line.api] }, mode);
  if (isOutage(again)) return unjudged('error', trouble);
  const failsAgain =
    troubleWith(again) !== undefined && !('failure' in again) && again.exchange.status === status;
  if (failsAgain) {
    const message = `Expected a valid request to be served or refused with a 4xx, but twice it got ${trouble}.`;
    return { reply, findings: [missed('expect/error', message), ...findings] };
  }
  const message = `A valid request got ${trouble}. With less room to write it did not, so the model's words may be the cause.`;
  const warning: Finding = {
    ...missed('expect/error', message),
    severity: 'warning',
    timing: true,
    breaks: undefined,
  };
  return unjudged('skip', 'the server reported an error that the model may have caused', [
    warning,
    ...findings,
  ]);
}

export function isOutage(reply: Reply): boolean {
  if ('failure' in reply) return true;
  const { status, ending } = reply.exchange;
  return NOT_ABOUT_THE_REQUEST.includes(status) || (status >= 300 && status < 400) || ending === 'reset';
}
