import type { TurnUsage } from '../../wire/turn.ts';
import type { Call, FinishReason, TurnEvent } from '../../wire/write-reply.ts';

export const NO_USAGE: TurnUsage = { promptTokens: 0, completionTokens: 0 };

/** The choices of a request share one prompt. */
function addUsage(total: TurnUsage, choice: TurnUsage): TurnUsage {
  return {
    promptTokens: Math.max(total.promptTokens, choice.promptTokens),
    completionTokens: total.completionTokens + choice.completionTokens,
  };
}

export interface Choice {
  content: string;
  reasoning: string;
  refusal: string;
  calls: Call[];
  finishReason: FinishReason | null;
}

/** Joins events into whole choices. */
export class TurnCollector {
  readonly choices: Choice[] = [];
  usage = NO_USAGE;

  add(event: TurnEvent): void {
    let choice = this.choices.at(-1);
    if (!choice || choice.finishReason) {
      choice = { content: '', reasoning: '', refusal: '', calls: [], finishReason: null };
      this.choices.push(choice);
    }
    if (event.type === 'call') {
      choice.calls.push(event.call);
    } else if (event.type === 'finish') {
      choice.finishReason = event.reason;
      this.usage = addUsage(this.usage, event.usage);
    } else {
      choice[event.type] += event.text;
    }
  }
}
