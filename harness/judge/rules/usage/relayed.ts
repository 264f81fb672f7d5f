import type { TurnUsage } from '../../../wire/turn.ts';
import type { Finding } from '../../finding.ts';
import { type RuleDescription, severityOf } from '../../rule.ts';

/** Only a run knows what the upstream counted. */
export const usageRelayed: RuleDescription = {
  id: 'usage/relayed',
  level: 'SHOULD',
  statement: 'A gateway reports the token counts that its upstream reported.',
  evidence:
    "Only the upstream has the model's tokenizer. Agents decide from these counts when to shorten their history. It is judged where the model was asked for one answer and ended by itself.",
  needs: ['generation'],
};

export function compareUsage(counted: TurnUsage, reported: TurnUsage): Finding[] {
  if (
    counted.promptTokens === reported.promptTokens &&
    counted.completionTokens === reported.completionTokens
  )
    return [];
  const [given, got] = [counted, reported].map(
    (usage) => `${usage.promptTokens} in and ${usage.completionTokens} out`,
  );
  const message = `Expected the upstream's token counts, ${given}, got ${got}.`;
  return [{ rule: usageRelayed.id, severity: severityOf(usageRelayed), message }];
}
