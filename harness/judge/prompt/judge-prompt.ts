import { sameJson } from '../../support/json.ts';
import type { Finding, Severity } from '../finding.ts';
import { severityOf } from '../rule.ts';
import { doubtAboutSwitches } from '../rules/prompt/switches.ts';
import { PROMPT_RULES } from '../rules/prompt-rules.ts';
import { imagesOf } from './conversation.ts';
import { type Loss, type PromptFacts, type PromptRule, readWayIn, type WayIn } from './prompt-rule.ts';
import { cutOut } from './prompt-text.ts';

const LONGEST_LOST = 400;
const NOT_SHOWN =
  '(The server shows no prompt. Its token count stays the same when this text is made longer.)';

type Blamed = Loss & { severity: Severity; blame: Finding['blame'] };

/** Compares what reached the model with what was sent. Each rule gives at most one finding for each severity. */
export function judgePrompt(wayIn: WayIn, rules: readonly PromptRule[] = PROMPT_RULES): Finding[] {
  const { sent, prompt, previous } = wayIn;
  if (prompt.form === 'request' && !previous && sameJson(sent, prompt.request)) return [];
  if (prompt.form === 'counts' && prompt.absent.length === 0) return [];
  const facts = readWayIn(wayIn);
  let control: { facts?: PromptFacts } | undefined;
  const findingsOf = (rule: PromptRule): Finding[] => {
    const losses = [...rule.check(facts)];
    if (losses.length === 0) return [];
    if (!control) {
      const rendered = asRendered(wayIn);
      control = { facts: rendered && readWayIn(rendered) };
    }
    const blamed = blame(losses, rule, facts, control.facts);
    return (['error', 'warning'] as const).flatMap((severity) => {
      const [first, ...more] = blamed.filter((loss) => loss.severity === severity);
      const shown = first && prompt.form === 'counts' ? { ...first, seen: NOT_SHOWN } : first;
      return shown ? [findingOf(rule, shown, more.length)] : [];
    });
  };
  const findings = rules.filter(({ isLastResort }) => !isLastResort).flatMap(findingsOf);
  if (findings.some(({ blame }) => blame !== 'template')) return findings;
  return [...findings, ...rules.filter(({ isLastResort }) => isLastResort).flatMap(findingsOf)];
}

/** Why a prompt with no finding may still have lost something. */
export function doubtAbout(wayIn: WayIn): string | undefined {
  const { prompt } = wayIn;
  if (prompt.form === 'counts')
    return 'token counts show that a text reached the model, but not in what form';
  if (prompt.form === 'request') return undefined;
  if (imagesOf(wayIn.sent.messages ?? []).length > 0)
    return 'a text does not show whether the images arrived';
  const facts = readWayIn(wayIn);
  const aboutSwitches = doubtAboutSwitches(facts);
  if (aboutSwitches) return aboutSwitches;
  const [loss] = PROMPT_RULES.flatMap((rule) => (rule.isLastResort ? [] : [...rule.check(facts)]));
  return loss && `the chat template may intend this: ${loss.message}`;
}

/** The same way in through a faultless server with the same template. */
function asRendered(wayIn: WayIn): WayIn | undefined {
  const { sent, prompt, previous } = wayIn;
  if (prompt.form === 'request') return undefined;
  if (prompt.form === 'counts') {
    const absent = prompt.absent.filter(({ hasPlace }) => !hasPlace);
    return absent.some(({ hasPlace }) => hasPlace === undefined)
      ? undefined
      : { ...wayIn, prompt: { ...prompt, absent } };
  }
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
  const { prompt } = facts;
  const isOurs = prompt.form !== 'request' && prompt.template?.isOurs;
  return losses.flatMap((loss): Blamed[] => {
    const isTemplates = inRendering.has(loss.what);
    if (prompt.form === 'request' || loss.isServers || (control && !isTemplates))
      return [{ ...loss, severity: loss.severity ?? severityOf(rule), blame: 'server' }];
    // A gap in a template of ours is nothing that its user can mend.
    if (!loss.inTemplate || (isTemplates && isOurs)) return [];
    const known = isOurs ? 'server' : undefined;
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
    loss: loss.isDiff
      ? { sent, seen }
      : {
          sent: cutOut(sent, Math.max(sent.indexOf(lost), 0), lost.length),
          seen: cutOut(seen, 0, LONGEST_LOST),
          lost,
        },
  };
}
