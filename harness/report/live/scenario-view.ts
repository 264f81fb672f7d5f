import {
  belongsTo,
  type CaseResult,
  type LiveCase,
  MEASURES,
  type Results,
  type Trial,
  type VariantResult,
} from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import { shortened } from '../../support/text.ts';
import { type ChatRequest, messageText } from '../../wire/chat-request.ts';
import { kindOf } from '../causes.ts';
import { exchangeView } from '../html/case-view.ts';
import { comparisonRows } from '../html/comparison-rows.ts';
import { plainSpans } from '../html/spans.ts';
import { verdictRank } from '../standing.ts';
import { brokenClients, counted, placeOf, variantName } from '../wording.ts';
import { MEASURE_NAMES, measureText, modelNotesOf, rateText } from './live-wording.ts';

const NOTES_SHOWN = 5;
const LONGEST_TEXT = 1500;
const LONGEST_REQUEST = 4000;

/** What `scenario.hbs` shows when a live scenario is opened. Trials that ended alike are shown once. */
export function scenarioView(result: CaseResult, live: LiveCase, results: Results): object {
  const groups = groupBy(live.trials, ({ api, mode, verdict, reason, failed, warned, modelDid }) =>
    JSON.stringify([api, mode, verdict, reason, failed, warned, modelDid]),
  ).sort((a, b) => verdictRank(a[0].verdict) - verdictRank(b[0].verdict));
  const speeds = MEASURES.flatMap((measure) => {
    const spread = live.speed[measure];
    return spread ? { name: MEASURE_NAMES[measure], value: measureText(measure, spread.median) } : [];
  });
  const { messages } = (live.request ?? {}) as ChatRequest;
  const question = Array.isArray(messages)
    ? messages.findLast((message) => message?.role === 'user')
    : undefined;
  return {
    ...result,
    facts: [
      { name: 'Server kept the rules', value: rateText(live.server) },
      ...(live.model.judged > 0 ? [{ name: 'Model did what was asked', value: rateText(live.model) }] : []),
      ...speeds,
    ],
    reason: live.trials.some(({ reason }) => reason === result.reason) ? undefined : result.reason,
    question: question && shortened(String(messageText(question)), LONGEST_TEXT),
    request: live.request && plainSpans(JSON.stringify(live.request), LONGEST_REQUEST),
    modelNotes: modelNotesOf(live)
      .slice(0, NOTES_SHOWN)
      .map(({ note, count }) => ({ note: shortened(note, LONGEST_TEXT), count: counted(count, 'trial') })),
    folds: groups.map((group, place) => ({ open: place === 0, ...foldView(group, result, results) })),
  };
}

function foldView(trials: Trial[], result: CaseResult, results: Results): object {
  const stepsOf = ({ api, mode, trial }: Trial): VariantResult[] =>
    result.variants.filter(
      (variant) => variant.api === api && variant.mode === mode && variant.trial === trial,
    );
  const shown =
    trials.find((trial) => stepsOf(trial).some(({ evidence }) => evidence)) ?? (trials[0] as Trial);
  const steps = stepsOf(shown);
  return {
    ...shown,
    count: counted(trials.length, 'trial'),
    rules: [...(shown.failed ?? []), ...(shown.warned ?? [])].join(', '),
    model:
      shown.modelDid === undefined
        ? undefined
        : `the model ${shown.modelDid ? 'did' : 'did not do'} what was asked`,
    shownName: trials.length > 1 && steps[0] ? variantName(steps[0]) : undefined,
    steps: steps.map((step) => {
      const findings = result.findings.filter((finding) => belongsTo(finding, step));
      return {
        heading: steps.length > 1 ? `Turn ${step.step + 1} of ${steps.length}` : 'What the client got',
        findings: findings.map((finding) => ({
          ...finding,
          timing: false,
          kind: kindOf(finding),
          message: shortened(finding.message, LONGEST_TEXT),
          place: placeOf(finding, steps.length),
          breaks: brokenClients(finding, results),
        })),
        rows: step.actual && comparisonRows(undefined, step.actual, []),
        exchange: step.evidence && exchangeView(step.evidence, step, findings),
      };
    }),
  };
}
