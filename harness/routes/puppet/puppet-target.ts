import { createHash } from 'node:crypto';
import { CONTROL_THOUGHT } from '../../puppet/borrowed-cases.ts';
import type { Persona } from '../../puppet/persona.ts';
import { puppetControls } from '../../puppet/repertoire.ts';
import type { Thinking } from '../../puppet/thinking.ts';
import { excerpt } from '../../support/text.ts';
import type { Delivery, ReplayTarget, RouteSettings } from '../route.ts';
import type { Server } from '../target/server.ts';
import { type Asker, createAsker, valueAt } from './ask.ts';
import type { Journal } from './delivery/journal.ts';
import { logprobsWitness } from './delivery/logprobs.ts';
import { DeliveryProver, forfeited, type Prepared } from './delivery/prover.ts';
import { twinWitness } from './delivery/twins.ts';
import { type Plan, planStep, whyPromptMisleads } from './plan.ts';
import { PromptViewer } from './prompt/viewer.ts';
import { profileSettings, simplestThinking } from './puppet-settings.ts';

/** A server that has loaded a puppet of `persona`. */
export async function puppetTarget(
  server: Server,
  model: string,
  persona: Persona,
  settings: RouteSettings,
  signal: AbortSignal,
  journal?: Journal,
): Promise<ReplayTarget> {
  const { puppet = {}, name = 'inference server', start } = settings.target;
  const ask = createAsker(server.endpoint, signal, settings.api);
  const controlPlan = (name: 'plain' | 'brokenOff', thinking: Thinking): Plan => {
    const testCase = puppetControls(persona, thinking)[name];
    return planStep({ testCase, step: 0, request: testCase.request }, persona, puppet, model);
  };
  const simplest = simplestThinking(puppet, persona);
  const controls = { plain: controlPlan('plain', simplest), brokenOff: controlPlan('brokenOff', simplest) };
  const witnesses = [logprobsWitness(ask, controls.plain), twinWitness(ask, puppet, controls)];
  const prover = new DeliveryProver(ask, puppet, witnesses);
  const viewer = await PromptViewer.open(ask, controls.plain, settings, journal);
  const thoughtProblems = new Map<Thinking, ThoughtProblem | undefined>([['off', undefined]]);

  async function prepare(plan: Plan): Promise<Prepared> {
    const { thinking } = plan;
    if (!thoughtProblems.has(thinking)) {
      const problem = await whyThoughtIsUnparsed(ask, controlPlan('plain', thinking), viewer);
      // A server that is down is for the runner to notice.
      if (problem !== 'no-response') thoughtProblems.set(thinking, problem);
    }
    const problem = thoughtProblems.get(thinking);
    if (problem?.state === 'diverted') return forfeited(plan, problem);
    const prepared = journal
      ? prover.prepareWith(journal, plan)
      : await prover.prepare(plan, await viewer.show(plan));
    const doubt =
      problem ?? (journal ? undefined : await viewer.whySwitchIsInDoubt(controlPlan('plain', thinking)));
    return {
      ...prepared,
      async proveDelivery(...answer) {
        const delivery = await prepared.proveDelivery(...answer);
        return doubt && ['delivered', 'forbidden'].includes(delivery.state) ? doubt : delivery;
      },
    };
  }

  return {
    endpoint: server.endpoint,
    description: { name, version: journal?.version() ?? server.version, model },
    templates: [
      {
        dialect: persona.dialect.name,
        profile: persona.profile.name,
        ...(viewer.ownTemplate ?? templateOf(persona, settings)),
      },
    ],
    setupHint: `Check the chat template of ${persona.id} and the target's thinking switch.${start ? ` The server's log is ${settings.logPath}.` : ''}`,
    async stage(attempt) {
      const plan = planStep(attempt, persona, puppet, model);
      const { known } = plan;
      const { journalled, ...prepared } = await prepare(plan);
      return {
        ...prepared,
        key: plan.key,
        seePrompt: () => viewer.see(plan, journalled?.()),
        pieces: shownPieces(plan),
        known,
        relayed: {
          content: known.text,
          reasoning: '',
          calls: [],
          finishReason: known.end === 'length' ? 'length' : 'stop',
          error: known.end === 'error',
        },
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

type ThoughtProblem = Extract<Delivery, { state: 'diverted' | 'unproven' }>;

/** Sends one plain thought. A server that is not set up to take that apart is not to blame for harder ones. */
async function whyThoughtIsUnparsed(
  ask: Asker,
  plan: Plan,
  viewer: PromptViewer,
): Promise<ThoughtProblem | 'no-response' | undefined> {
  const prompt = (await viewer.show(plan)).rendered?.found;
  const misleading = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
  if (misleading) return { state: 'diverted', reason: misleading };

  const reply = await ask.chat(plan.request);
  if (reply.status === undefined) return 'no-response';
  const message = valueAt(reply.json, 'choices.0.message');
  const thought = valueAt(message, 'reasoning_content') ?? valueAt(message, 'reasoning');
  if (typeof thought === 'string' && thought.includes(CONTROL_THOUGHT)) return undefined;
  const said = valueAt(message, 'content');
  const came = excerpt(typeof said === 'string' ? said : reply.text);
  return {
    // Where the thought stays in the text, that is an accepted outcome for a target that claims no dialect.
    state: said === plan.known.text ? 'unproven' : 'diverted',
    kind: 'unclaimed',
    reason: `as it is set up, the server does not separate a plain ${plan.thinking} thought under ${plan.persona.id}: it gave ${came}`,
  };
}
