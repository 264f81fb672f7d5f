import type { UpstreamExpectation } from '../../corpus/case.ts';
import { excerpt } from '../../support/text.ts';
import { type ChatRequest, messageText } from '../../wire/chat-request.ts';
import type { Finding } from '../finding.ts';
import { missed } from './expectations.ts';
import { historyProblem } from './upstream-history.ts';
import { constraintProblem, toolChoiceProblem, toolsProblem } from './upstream-tools.ts';

/** Compares the requests that the model `received` with the one that the client `sent`. */
export function compareUpstream(
  expected: UpstreamExpectation,
  sent: ChatRequest,
  received: readonly ChatRequest[],
): Finding[] {
  const [first = {}] = received;
  const allowed = (expected.max_generations ?? Number.POSITIVE_INFINITY) * (sent.n ?? 1);
  const problems = [
    expected.tools && toolsProblem(sent, first),
    expected.tool_choice && toolChoiceProblem(sent, first),
    expected.tool_history && historyProblem(sent, first),
    expected.texts && textsProblem(expected.texts, first),
    expected.images && imagesProblem(expected.images, first),
    received.length > allowed &&
      `Expected at most ${allowed} of the model's generations, got ${received.length}.`,
  ];
  const findings = problems.flatMap((problem) => (problem ? [missed('expect/upstream', problem)] : []));
  const unconstrained = expected.constraints && constraintProblem(sent, first);
  if (!unconstrained) return findings;
  const message = `${unconstrained}. Unless the target enforces it itself, it is silently ignored.`;
  return [...findings, { ...missed('expect/upstream', message), severity: 'warning' }];
}

function textsProblem(texts: readonly string[], received: ChatRequest): string | undefined {
  const prompt = (received.messages ?? []).map(messageText).join('\n');
  let from = 0;
  for (const text of texts) {
    const times = prompt.split(text).length - 1;
    if (times !== 1) return `Expected ${excerpt(text)} to reach the model once, but it did ${times} times.`;
    if (prompt.indexOf(text) < from)
      return `Expected ${excerpt(text)} to reach the model in its place, but it came early.`;
    from = prompt.indexOf(text);
  }
  return undefined;
}

function imagesProblem(images: readonly string[], received: ChatRequest): string | undefined {
  const urls = (received.messages ?? [])
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .flatMap(({ image_url }) => (typeof image_url === 'string' ? image_url : (image_url?.url ?? [])));
  if (urls.length !== images.length)
    return `Expected ${images.length} images to reach the model, got ${urls.length}.`;
  // A target may fetch or re-encode an image, so only one that is recognisably out of place counts.
  const misplaced = urls.findIndex((url, index) => url !== images[index] && images.includes(url));
  return misplaced < 0
    ? undefined
    : `Expected the images in their order, but number ${misplaced + 1} is out of place.`;
}
