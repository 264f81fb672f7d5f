import { type Cue, ScriptedModel } from '../../../upstream/scripted-model.ts';

/** Answers the requests of one tool loop with its rounds in turn, whatever the client sends back. */
export class LoopModel extends ScriptedModel {
  /** The key of the first selects them all. */
  rounds: Cue[] = [];
  /** Requests that came after the last round, and were refused. */
  surplus = 0;

  override cueFor(request: unknown): Cue | undefined {
    const keyed = super.cueFor(request);
    if (!keyed || keyed !== this.rounds[0]) return undefined;
    const next = this.rounds.find(({ requests }) => requests.length === 0);
    if (!next) this.surplus++;
    return next;
  }
}
