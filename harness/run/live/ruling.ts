import type { Mode } from '../../corpus/case.ts';
import { missed } from '../../judge/expect/expectations.ts';
import { type Finding, skipped } from '../../judge/finding.ts';
import { blamesRefusal } from '../../judge/rule-catalogue.ts';
import { APIS } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import {
  type Answer,
  failedTwice,
  firmFindings,
  isBesideThePoint,
  isRefusal,
  type Ruling,
  type Silence,
  uncleanEnding,
  whyNoCompletion,
} from '../answer.ts';
import { ruleOnRefusal } from '../refusal.ts';
import type { ModelAsker } from './asker.ts';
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
  asked: ChatRequest,
  mode: Mode,
  isInvalid = false,
): Promise<LiveRuling> {
  const trouble = whyNoCompletion(answer) ?? '';
  const error = (reason: string): LiveRuling => ({
    answer,
    findings: [],
    unjudged: { verdict: 'error', reason },
  });
  if (isOutage(answer) || 'failure' in answer) return error(trouble);

  const { status } = answer.exchange;
  const symptom = isRefusal(status) ? await asker.probe() : undefined;
  if (symptom) return error(`the target now refuses a plain request too: ${symptom.reason}`);
  const findings = firmFindings(answer);
  if (isInvalid) {
    const isJudged = isRefusal(status) || findings.some(({ rule }) => rule === 'error/http-status');
    return isJudged
      ? { answer, findings }
      : {
          answer,
          findings,
          unjudged: skipped('unproven', `it got HTTP ${status}, which no rule forbids here`),
        };
  }
  if (trouble === '') {
    const { server, model, leaked } = attributeFindings(answer, asker.dialects);
    return {
      answer,
      findings: [...server, ...uncleanEnding(answer)],
      completion: { answer, modelNotes: model, leaked },
    };
  }
  const refusal = isRefusal(status)
    ? ruleOnRefusal(answer, mode === 'streamed' ? { ...asked, stream: true } : asked, asker)
    : undefined;
  if (refusal?.unjudged) return { answer, ...refusal };
  if (findings.some(blamesRefusal)) return { answer, findings: refusal?.findings ?? findings };

  // A server may report an error when the model writes broken markup. With no room to write, it has no such excuse.
  const field = answer.request.max_completion_tokens ? 'max_completion_tokens' : asker.limitField;
  const again = await asker.ask(
    { ...answer.request, ...(refusal && { stream_options: null }), [field]: APIS[asker.api].fewestTokens },
    mode,
  );
  if (isOutage(again)) return error(trouble);
  const failsAgain =
    whyNoCompletion(again) !== undefined && !('failure' in again) && again.exchange.status === status;
  if (failsAgain) return { answer, findings: refusal?.findings ?? [failedTwice(trouble), ...findings] };
  if (refusal)
    return {
      answer,
      findings: [],
      unjudged: skipped('refused', `refused (${trouble}), though a shorter answer without usage is served`),
    };
  const message = `A valid request got ${trouble}. With less room to write it did not, so the model's words may be the cause.`;
  const warning: Finding = {
    ...missed('expect/error', message),
    severity: 'warning',
    timing: true,
    breaks: undefined,
  };
  return {
    answer,
    findings: [warning, ...findings],
    unjudged: skipped('model', 'the server reported an error that the model may have caused'),
  };
}

export function isOutage(answer: Answer | Silence): boolean {
  if ('failure' in answer) return true;
  const { status, ending } = answer.exchange;
  return isBesideThePoint(status) || GATEWAY_TROUBLE.includes(status) || ending === 'reset';
}
