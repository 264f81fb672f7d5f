import { groupBy } from '../../../support/group-by.ts';
import { excerpt } from '../../../support/text.ts';
import type { PastCall } from '../../prompt/conversation.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { PromptText, skeleton } from '../../prompt/prompt-text.ts';
import { keptCalls } from './calls.ts';
import { miscounted } from './messages.ts';

// How far from a result a template writes the id or name of its call.
const LABEL_REACH = 120;

export const promptResults: PromptRule = {
  id: 'prompt/results',
  level: 'MUST',
  statement: 'Each tool result reaches the model once, with its own call.',
  evidence:
    'In a request, the id pairs them. In a rendered prompt, an id or a name beside the result does, or else the order. Results that came back in another order, and are left so with nothing to pair them by, are a warning. A result that has no call may be dropped.',
  breaks: "The model goes on without a tool's answer, or takes one call's answer for another's.",
  *check(facts: PromptFacts): Iterable<Loss> {
    const { calls, passages } = facts;
    const answers = new Set(calls.map(({ result }) => result?.position));
    const losses = passages
      .filter(({ position }) => answers.has(position))
      .flatMap((passage) => [...miscounted(passage, facts)]);
    yield* losses;
    if (losses.length > 0) return;
    const kept = keptCalls(facts);
    if (kept) for (const [call, arrived] of kept) yield* mispairedById(call, arrived, kept);
    else
      for (const turn of groupBy(calls, ({ position }) => String(position)).values())
        yield* mispairedInText(turn, facts);
  },
};

function* mispairedById(
  { name, result }: PastCall,
  arrived: PastCall,
  kept: Map<PastCall, PastCall>,
): Iterable<Loss> {
  if (!result) return;
  const sent = result.texts.join('\n');
  const holdsIt = (call: PastCall): boolean => {
    const answer = call.result && new PromptText(call.result.texts.join('\n'));
    return answer !== undefined && result.texts.every((text) => answer.arrivalOf(text) !== 'absent');
  };
  // Text that goes with an image may be moved into a user message, as Chat Completions takes no image in a result.
  if (holdsIt(arrived) || (arrived.result && ![...kept.values()].some(holdsIt))) return;
  const seen = arrived.result?.texts.join('\n');
  const message = `Expected the result ${excerpt(sent)} of ${name} to reach the model under its call's id, got ${seen === undefined ? 'none' : excerpt(seen)}.`;
  yield { what: `${result.position}`, message, sent, seen: seen ?? '' };
}

function* mispairedInText(turn: PastCall[], { seen }: PromptFacts): Iterable<Loss> {
  const results = turn.flatMap((call) => {
    const text = call.result?.texts[0];
    const place = text && seen.place(text);
    return place ? [{ call, text, sentAt: call.result?.position ?? 0, ...place }] : [];
  });
  const inPrompt = results.toSorted((a, b) => a.start - b.start);
  const stray = inPrompt.find((result, index) => result !== results[index]);
  if (!stray) return;

  const isLabelled = (side: 'before' | 'after'): boolean =>
    inPrompt.every(({ call, start, end }, index) => {
      const beside =
        side === 'before'
          ? seen.skeleton.slice(Math.max(inPrompt[index - 1]?.end ?? 0, start - LABEL_REACH), start)
          : seen.skeleton.slice(end, Math.min(inPrompt[index + 1]?.start ?? Infinity, end + LABEL_REACH));
      const isOnlyOne = turn.every((other) => other === call || other.name !== call.name);
      return beside.includes(skeleton(call.id)) || (isOnlyOne && beside.includes(call.name));
    });
  if (isLabelled('before') || isLabelled('after')) return;
  const isAsSent = inPrompt.every(({ sentAt }, index) => sentAt >= (inPrompt[index - 1]?.sentAt ?? 0));
  const fate = isAsSent
    ? 'the results are left in the order in which they came back, with nothing to pair them by'
    : "it stands in the place of another call's";
  yield {
    what: `${stray.call.position} ${fate}`,
    message: `Expected the result ${excerpt(stray.text)} to reach the model with its call of ${stray.call.name}, but ${fate}.`,
    sent: results.map(({ call, text }) => `${call.name} ${call.text} → ${text}`).join('\n'),
    seen: seen.around(stray.text),
    lost: stray.text,
    severity: isAsSent ? 'warning' : 'error',
    inTemplate: isAsSent ? 'warning' : undefined,
  };
}
