import type { Unaddressed } from './case-result.ts';
import type { VariantResult } from './results.ts';

const ROOM = 128 * 2 ** 20;
const SHORT_TEXT = 500;
const FEW = 20;

/**
 * Returns what a run holds on to of each result. A target that answers every case with megabytes must not use
 * up the memory, so once `room` characters are kept, only the starts of later replies are.
 */
export function resultKeeper(room = ROOM): (result: Unaddressed) => Unaddressed {
  let left = room;
  return (result) => {
    let isWhole = result.verdict === 'pass';
    const variants = result.variants.map((variant) => {
      left -= sizeOf(variant);
      isWhole &&= left >= 0;
      return left >= 0 ? variant : abridged(variant);
    });
    // A slice of a string keeps the whole alive, and a copy does not.
    return isWhole ? result : structuredClone({ ...result, variants });
  };
}

function sizeOf({ actual, evidence }: VariantResult): number {
  let size = actual ? actual.content.length + actual.reasoning.length + actual.refusal.length : 0;
  for (const { id, name, text } of actual?.calls ?? []) size += (id?.length ?? 0) + name.length + text.length;
  for (const { text } of evidence?.events ?? []) size += text.length;
  return size;
}

function abridged(variant: VariantResult): VariantResult {
  const { actual, evidence } = variant;
  return {
    ...variant,
    actual: actual && {
      ...actual,
      content: short(actual.content),
      reasoning: short(actual.reasoning),
      refusal: short(actual.refusal),
      calls: actual.calls.slice(0, FEW).map((call) => ({
        ...call,
        id: call.id && short(call.id),
        name: short(call.name),
        text: short(call.text),
      })),
    },
    evidence: evidence && {
      ...evidence,
      events: evidence.events.slice(0, FEW).map((event) => ({ ...event, text: short(event.text) })),
    },
  };
}

function short(text: string): string {
  return text.length > SHORT_TEXT ? `${text.slice(0, SHORT_TEXT)}… (the rest is not kept)` : text;
}
