import { asText } from '../../../support/json.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesStopSequence: Rule<MessagesFacts> = {
  id: 'messages/stop-sequence',
  level: 'MUST',
  severity: 'warning',
  statement:
    'A turn that a stop sequence ended has the reason `stop_sequence`, and names that sequence. No other names one.',
  evidence:
    "The SDK's types. An unreported match is found only on a puppet, since a gateway's upstream does not tell it of one.",
  *check({ message: { ending }, asked, known, interrupted }: MessagesFacts): Iterable<Offence> {
    if (!ending || interrupted) return;
    const { reason, sequence, event } = ending;
    if (reason === 'stop_sequence') {
      if (asked ? asked.stops.includes(asText(sequence)) : asText(sequence)) return;
      yield {
        message: `stop_sequence should name the sequence that matched, but it is ${shown(sequence)}.`,
        event,
      };
    } else if (asText(sequence) || (known?.sawStopSequence && reason === 'end_turn')) {
      yield { message: `A stop sequence ended the turn, but stop_reason is ${shown(reason)}.`, event };
    }
  },
};
