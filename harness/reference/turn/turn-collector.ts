import { addUsage, type Call, type FinishReason, NO_USAGE, type TurnEvent } from './turn-event.ts';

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
