import { asIndex } from '../support/json.ts';
import type { Turn } from './turn.ts';

export function emptyTurn(): Turn {
  const growth = { content: [], reasoning: [] };
  return { content: '', reasoning: '', refusal: '', calls: [], finishReason: null, growth };
}

export function appendText(turn: Turn, field: 'content' | 'reasoning', text: string, event: number): void {
  if (text === '') return;
  turn[field] += text;
  turn.growth[field].push({ event, length: turn[field].length });
}

export function setUsage(turn: Turn, prompt: unknown, completion: unknown): void {
  const [promptTokens, completionTokens] = [asIndex(prompt), asIndex(completion)];
  if (promptTokens === undefined || completionTokens === undefined) return;
  turn.usage = { promptTokens, completionTokens };
}

/** The event that delivered the character at `offset`. */
export function eventAt(turn: Turn, field: 'content' | 'reasoning', offset: number): number | undefined {
  return turn.growth[field].find(({ length }) => length > offset)?.event;
}
