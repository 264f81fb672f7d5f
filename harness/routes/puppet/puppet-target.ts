import { createHash } from 'node:crypto';
import type { Persona } from '../../puppet/persona.ts';
import { puppetControls } from '../../puppet/repertoire.ts';
import type { Thinking } from '../../puppet/thinking.ts';
import { excerpt } from '../../support/text.ts';
import type { ReplayTarget, RouteSettings } from '../route.ts';
import type { Server } from '../target/server.ts';
import { type Asker, createAsker, valueAt } from './ask.ts';
import { DeliveryProver, forfeited } from './delivery/prover.ts';
import { type Plan, planStep, whyPromptMisleads } from './plan.ts';
import { type PuppetSettings, profileSettings } from './puppet-settings.ts';

/** A server that has loaded a puppet of `persona`. */
export function puppetTarget(
  server: Server,
  model: string,
  persona: Persona,
  settings: RouteSettings,
  signal: AbortSignal,
): ReplayTarget {
  const { puppet = {}, name = 'inference server', start } = settings.target;
  const ask = createAsker(server.endpoint, signal);
  const prover = new DeliveryProver(ask, puppet);
  const thoughtProblems = new Map<Thinking, string | undefined>([['off', undefined]]);

  async function thoughtProblem(thinking: Thinking): Promise<string | undefined> {
    if (thoughtProblems.has(thinking)) return thoughtProblems.get(thinking);
    const { answered, reason } = await whyThoughtIsUnparsed(ask, persona, thinking, puppet, model);
    if (answered) thoughtProblems.set(thinking, reason);
    return reason;
  }

  return {
    endpoint: server.endpoint,
    description: { name, version: server.version, model },
    templates: [
      { dialect: persona.dialect.name, profile: persona.profile.name, ...templateOf(persona, settings) },
    ],
    setupHint: `Check the chat template of ${persona.id} and the target's thinking switch.${start ? ` The server's log is ${settings.logPath}.` : ''}`,
    async stage(attempt) {
      const plan = planStep(attempt, persona, puppet, model);
      const { known } = plan;
      const reason = await thoughtProblem(plan.thinking);
      return {
        ...(reason ? forfeited(plan, { state: 'diverted', reason }) : await prover.prepare(plan)),
        pieces: shownPieces(plan),
        known,
        relayed: { content: known.text, reasoning: '', calls: [], finishReason: known.end, error: false },
        release() {},
      };
    },
    restart: server.restart,
    close: server.close,
  };
}

// A character that is split across tokens is shown with the last of them.
function shownPieces({ pieces }: Plan): string[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return pieces.map((piece) => decoder.decode(piece, { stream: true }));
}

function templateOf(persona: Persona, { target }: RouteSettings): Persona['template'] {
  if (!target.puppet?.ignores_chat_template) return persona.template;
  const values = JSON.stringify(profileSettings(target.puppet, persona)?.values ?? {});
  const tokens = target.like === undefined ? '' : `, with tokens ${persona.template.origin}`;
  return {
    origin: `chosen by the target's settings${tokens}`,
    hash: createHash('sha256').update(values).digest('hex'),
  };
}

/** Sends one plain thought. A server that is not set up to take that apart is not to blame for harder ones. */
export async function whyThoughtIsUnparsed(
  ask: Asker,
  persona: Persona,
  thinking: Thinking,
  settings: PuppetSettings,
  model: string,
): Promise<{ answered: boolean; reason?: string }> {
  const { plain } = puppetControls(persona, thinking);
  const plan = planStep({ testCase: plain, step: 0, request: plain.request }, persona, settings, model);
  const prompt = settings.render && (await ask.probe(settings.render, plan.request)).found;
  const misleading = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
  if (misleading) return { answered: true, reason: misleading };

  const reply = await ask.chat(plan.request);
  // A server that is down is for the runner to notice.
  if (reply.status === undefined) return { answered: false };
  const message = valueAt(reply.json, 'choices.0.message');
  const thought = valueAt(message, 'reasoning_content') ?? valueAt(message, 'reasoning');
  if (typeof thought === 'string' && thought.includes(plain.steps[0].expect[0].reasoning))
    return { answered: true };
  const said = valueAt(message, 'content');
  const came = excerpt(typeof said === 'string' ? said : reply.text);
  const reason = `as it is set up, the server does not separate a plain ${thinking} thought under ${persona.id}: it gave ${came}`;
  return { answered: true, reason };
}
