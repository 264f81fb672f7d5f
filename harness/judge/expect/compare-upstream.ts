import type { UpstreamExpectation } from '../../corpus/case.ts';
import { excerpt } from '../../support/text.ts';
import { messageText } from '../../wire/chat-request.ts';
import type { Finding, Severity } from '../finding.ts';
import { imagesOf, reasoningOf } from '../prompt/conversation.ts';
import { judgePrompt } from '../prompt/judge-prompt.ts';
import { type PromptFacts, type PromptRule, readWayIn, type WayIn } from '../prompt/prompt-rule.ts';
import { countOf } from '../prompt/prompt-text.ts';
import { promptCalls } from '../rules/prompt/calls.ts';
import { lostImages } from '../rules/prompt/messages.ts';
import { arrivesAnywhere } from '../rules/prompt/reasoning.ts';
import { promptResults } from '../rules/prompt/results.ts';
import { promptSchema } from '../rules/prompt/schema.ts';
import { constraintProblem, toolChoiceProblem } from '../rules/prompt/switches.ts';
import { promptTools } from '../rules/prompt/tools.ts';
import { missed } from './expectations.ts';

type Problem = string | false | undefined;

/** Holds a target to what a case says must reach the model. `generations`: how often the model was asked. */
export function compareUpstream(expected: UpstreamExpectation, wayIn: WayIn, generations = 1): Finding[] {
  const { sent, prompt } = wayIn;
  const allowed = (expected.max_generations ?? Number.POSITIVE_INFINITY) * (sent.n ?? 1);
  const [errors, warnings] =
    prompt.form === 'request' ? requestProblems(expected, readWayIn(wayIn)) : [[], []];
  const problems = [
    expected.tools && toolsProblem(wayIn),
    expected.tool_history && firstError(wayIn, [promptCalls, promptResults]),
    ...errors,
    generations > allowed && `Expected at most ${allowed} of the model's generations, got ${generations}.`,
  ];
  const findings = (messages: Problem[], severity: Severity): Finding[] =>
    messages.flatMap((message) => (message ? [{ ...missed('expect/upstream', message), severity }] : []));
  return [...findings(problems, 'error'), ...findings(warnings, 'warning')];
}

export function toolsProblem(wayIn: WayIn): string | undefined {
  return firstError(wayIn, [promptTools, promptSchema]);
}

function firstError(wayIn: WayIn, rules: PromptRule[]): string | undefined {
  return judgePrompt(wayIn, rules).find(({ severity }) => severity === 'error')?.message;
}

/** In a rendered prompt, only the rules can tell these from what a template's makers intend. */
function requestProblems(expected: UpstreamExpectation, facts: PromptFacts): [Problem[], Problem[]] {
  const { sent, messages, received = {} } = facts;
  const texts = expected.texts ?? [];
  const thoughts = texts.filter((text) => {
    const holdsIt = (one: string): boolean => one.includes(text);
    return messages.map(reasoningOf).some(holdsIt) && !messages.map(messageText).some(holdsIt);
  });
  const forgotten = thoughts.find((text) => !arrivesAnywhere(text, facts));
  const [image] = expected.images ? lostImages(expected.images, imagesOf(received.messages ?? [])) : [];
  const errors = [
    expected.tool_choice && toolChoiceProblem(sent, received),
    textsProblem(
      texts.filter((text) => !thoughts.includes(text)),
      (received.messages ?? []).map(messageText).join('\n'),
    ),
    image?.message,
  ];
  const warnings = [
    expected.constraints && constraintProblem(sent, received),
    forgotten &&
      `Expected the earlier reasoning ${excerpt(forgotten)} to reach the model, but it was dropped.`,
  ];
  return [errors, warnings];
}

function textsProblem(texts: readonly string[], prompt: string): string | undefined {
  let from = 0;
  for (const text of texts) {
    const times = countOf(text, prompt);
    if (times !== 1) return `Expected ${excerpt(text)} to reach the model once, but it did ${times} times.`;
    if (prompt.indexOf(text) < from)
      return `Expected ${excerpt(text)} to reach the model in its place, but it came early.`;
    from = prompt.indexOf(text);
  }
  return undefined;
}
