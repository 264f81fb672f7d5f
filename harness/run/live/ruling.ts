import type { Mode } from '../../corpus/case.ts';
import { missed } from '../../judge/expect/expectations.ts';
import type { Finding } from '../../judge/finding.ts';
import { blamesRefusal } from '../../judge/rule-catalogue.ts';
import { APIS } from '../../wire/apis.ts';
import {
  type Answer,
  failedTwice,
  isBesideThePoint,
  isRefusal,
  type Ruling,
  type Silence,
  toFinding,
  uncleanEnding,
} from '../answer.ts';
import { type ModelAsker, whyNoCompletion } from './asker.ts';
import { attributeFindings } from './attribution.ts';

// These are about the way to the server, never about the request.
const GATEWAY_TROUBLE = [502, 503, 504];

/** One exchange of a trial, weighed. */
export interface LiveRuling extends Ruling {
  /** Present when the answer is a completion. */
  completion?: { answer: Answer; modelNotes: string[]; leaked: boolean };
}

export async function ruleOn(
  asker: ModelAsker,
  answer: Answer | Silence,
  mode: Mode,
  isInvalid = false,
): Promise<LiveRuling> {
  const trouble = whyNoCompletion(answer) ?? '';
  const unjudged = (verdict: 'skip' | 'error', reason: string, findings: Finding[] = []): LiveRuling => ({
    answer,
    findings,
    unjudged: { verdict, reason },
  });
  if (isOutage(answer) || 'failure' in answer) return unjudged('error', trouble);

  const { status } = answer.exchange;
  const firm = answer.judgement.findings.filter(
    ({ rule, aboutMeaning }) => !aboutMeaning || rule.startsWith('error/'),
  );
  const findings = firm.map(toFinding);
  if (isInvalid) {
    const isJudged = isRefusal(status) || findings.some(({ rule }) => rule === 'error/http-status');
    return isJudged
      ? { answer, findings }
      : unjudged('skip', `it got HTTP ${status}, which no rule forbids here`, findings);
  }
  if (trouble === '') {
    const { server, model, leaked } = attributeFindings(answer, asker.dialects);
    return {
      answer,
      findings: [...server, ...uncleanEnding(answer)],
      completion: { answer, modelNotes: model, leaked },
    };
  }
  if (findings.some(blamesRefusal)) return { answer, findings };
  if (isRefusal(status)) return unjudged('skip', `refused as unsupported (${trouble})`);

  // A server may report an error when the model writes broken markup. With no room to write, it has no such excuse.
  const field = answer.request.max_completion_tokens ? 'max_completion_tokens' : asker.limitField;
  const again = await asker.ask({ ...answer.request, [field]: APIS[asker.api].fewestTokens }, mode);
  if (isOutage(again)) return unjudged('error', trouble);
  const failsAgain =
    whyNoCompletion(again) !== undefined && !('failure' in again) && again.exchange.status === status;
  if (failsAgain) return { answer, findings: [failedTwice(trouble), ...findings] };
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

export function isOutage(answer: Answer | Silence): boolean {
  if ('failure' in answer) return true;
  const { status, ending } = answer.exchange;
  return isBesideThePoint(status) || GATEWAY_TROUBLE.includes(status) || ending === 'reset';
}
