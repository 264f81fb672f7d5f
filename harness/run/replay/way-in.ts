import { compareUpstream } from '../../judge/expect/compare-upstream.ts';
import { type Finding, skipped, verdictOf } from '../../judge/finding.ts';
import { profileOf } from '../../judge/harm/client-profiles.ts';
import { doubtAbout, judgePrompt } from '../../judge/prompt/judge-prompt.ts';
import type { WayIn } from '../../judge/prompt/prompt-rule.ts';
import type { ApiName } from '../../wire/apis.ts';
import { type ChatRequest, checkChatRequest } from '../../wire/chat-request.ts';
import { meaningOfSent } from '../../wire/own-request.ts';
import type { Session } from '../loop.ts';
import type { StepRuling } from './step.ts';

/** Adds to a ruling on the answer what befell the request on its way to the model. */
export function weighWayIn(
  ruling: StepRuling,
  before: StepRuling | undefined,
  { client: { api }, forClient }: Session,
  binds: boolean,
): StepRuling {
  const { attempt, delivery, unjudged, matched } = ruling;
  const { upstream } = attempt.testCase.steps[attempt.step] ?? {};
  const wayIn = wayInOf(ruling, api);
  const isThePoint = upstream !== undefined || attempt.testCase.borrows !== undefined;
  const wouldPass = !unjudged && matched !== undefined && verdictOf(ruling.findings) !== 'fail';
  const unseen = (reason: string): StepRuling =>
    isThePoint && wouldPass
      ? { ...ruling, findings: [], unjudged: skipped('unseen', `the request was served, but ${reason}`) }
      : ruling;
  if (!wayIn) return ruling.prompt ? ruling : unseen('what reached the model could not be seen');

  const tolerated = (forClient && profileOf(forClient).tolerates) ?? [];
  const lost = judgePrompt({ ...wayIn, previous: before && wayInOf(before, api) }).map(
    (finding): Finding => (tolerated.includes(finding.rule) ? { ...finding, severity: 'warning' } : finding),
  );
  const generations = delivery.state === 'delivered' ? delivery.generations : undefined;
  const missed = upstream ? compareUpstream(upstream, wayIn, generations) : [];
  const doubt = isThePoint && lost.length + missed.length === 0 && doubtAbout(wayIn);
  if (doubt) return unseen(doubt);
  const findings: Finding[] = [...ruling.findings, ...(binds ? missed : []), ...lost];
  // What the model saw stands whether or not it went on to write the emission.
  if (unjudged)
    return unjudged.verdict === 'skip' && verdictOf(lost) === 'fail'
      ? { ...ruling, findings, unjudged: undefined }
      : ruling;
  return {
    ...ruling,
    findings,
    matched: !binds && missed.length > 0 && matched !== undefined ? 'untouched' : matched,
  };
}

function wayInOf({ prompt, answer, staged }: StepRuling, api: ApiName): WayIn | undefined {
  if (!prompt) return undefined;
  // Read back from the wire, so that a target never answers for what our own translation left out.
  const sent = meaningOfSent(api, answer.request, answer.body);
  return checkChatRequest(sent) ? undefined : { api, sent: sent as ChatRequest, prompt, key: staged.key };
}
