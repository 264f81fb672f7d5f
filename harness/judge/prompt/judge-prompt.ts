import { sameJson } from '../../support/json.ts';
import type { Finding, Severity } from '../finding.ts';
import { severityOf } from '../rule.ts';
import { PROMPT_RULES } from '../rules/prompt-rules.ts';
import { type Loss, type PromptFacts, type PromptRule, readWayIn, type WayIn } from './prompt-rule.ts';
import { cutOut } from './prompt-text.ts';

const LONGEST_LOST = 400;

type Blamed = Loss & { severity: Severity; blame: Finding['blame'] };

/** Compares what reached the model with what was sent. Each rule gives at most one finding for each severity. */
export function judgePrompt(wayIn: WayIn, rules: readonly PromptRule[] = PROMPT_RULES): Finding[] {
  const { sent, prompt, previous } = wayIn;
  if (prompt.form === 'request' && !previous && sameJson(sent, prompt.request)) return [];
  const facts = readWayIn(wayIn);
  let control: { facts?: PromptFacts } | undefined;
  return rules.flatMap((rule) => {
    const losses = [...rule.check(facts)];
    if (losses.length === 0) return [];
    if (!control) {
      const rendered = asRendered(wayIn);
      control = { facts: rendered && readWayIn(rendered) };
    }
    const blamed = blame(losses, rule, facts, control.facts);
    return (['error', 'warning'] as const).flatMap((severity) => {
      const [first, ...more] = blamed.filter((loss) => loss.severity === severity);
      return first ? [findingOf(rule, first, more.length)] : [];
    });
  });
}

/** The same way in through a faultless server with the same template. */
function asRendered(wayIn: WayIn): WayIn | undefined {
  const { sent, prompt, previous } = wayIn;
  if (prompt.form !== 'text') return undefined;
  const text = prompt.template?.render(sent);
  return text === undefined
    ? undefined
    : { ...wayIn, prompt: { ...prompt, text }, previous: previous && asRendered(previous) };
}

/** A loss that our own rendering has too is the template's. One that it does not have is the server's. */
function blame(
  losses: Loss[],
  rule: PromptRule,
  facts: PromptFacts,
  control: PromptFacts | undefined,
): Blamed[] {
  const inRendering = new Set(control ? [...rule.check(control)].map(({ what }) => what) : []);
  return losses.flatMap((loss): Blamed[] => {
    const isTemplates = inRendering.has(loss.what);
    if (facts.received || (control && !isTemplates))
      return [{ ...loss, severity: loss.severity ?? severityOf(rule), blame: 'server' }];
    // A gap in a template of ours is nothing that its user can mend.
    if (!loss.inTemplate || (isTemplates && facts.template?.isOurs)) return [];
    const known = facts.template?.isOurs ? 'server' : undefined;
    return [{ ...loss, severity: loss.inTemplate, blame: isTemplates ? 'template' : known }];
  });
}

function findingOf({ id, breaks }: PromptRule, loss: Blamed, more: number): Finding {
  const { severity, blame, sent, seen } = loss;
  const lost = (loss.lost ?? sent).slice(0, LONGEST_LOST);
  const cause = { template: ' The chat template is the cause.', server: '' };
  const message = `${loss.message}${blame ? cause[blame] : ' The server or its chat template is the cause.'}`;
  return {
    rule: id,
    severity,
    message: more > 0 ? `${message} (${more} more like it.)` : message,
    breaks,
    blame,
    loss: {
      sent: cutOut(sent, Math.max(sent.indexOf(lost), 0), lost.length),
      seen: cutOut(seen, 0, LONGEST_LOST),
      lost,
    },
  };
}
