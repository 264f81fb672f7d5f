import { createHash } from 'node:crypto';
import { readConversation } from '../../../judge/prompt/conversation.ts';
import type { Prompt, PromptTemplate, TextPrompt } from '../../../judge/prompt/prompt.ts';
import { PromptText } from '../../../judge/prompt/prompt-text.ts';
import type { Persona } from '../../../puppet/persona.ts';
import { asIndex, asText, objectsIn } from '../../../support/json.ts';
import { DEFAULT_API } from '../../../wire/apis.ts';
import { isInOwnForm } from '../../../wire/own-request.ts';
import type { Delivery, RouteSettings } from '../../route.ts';
import { type Asker, valueAt } from '../ask.ts';
import type { Journal } from '../delivery/journal.ts';
import type { Shown } from '../delivery/prover.ts';
import { repeated } from '../delivery/repeat.ts';
import type { Plan } from '../plan.ts';
import { type Probe, profileSettings } from '../puppet-settings.ts';
import { absentTexts, type Count, countsAreExact, promptCounter } from './counting.ts';
import { isInUse, mirrored, promptTemplate, reimplemented, sampleRound } from './template.ts';
import { describeProbe, findRenderProbe, findWindow, type Window } from './windows.ts';

const MOST_REMEMBERED = 64;

/** Sees what one server gives its puppet, in the best way that the server offers. It finds that out from a control. */
export class PromptViewer {
  /** Present if the server says that it uses another template than the puppet's. */
  ownTemplate?: Persona['template'];
  readonly #ask: Asker;
  #render?: Probe;
  #window?: Window;
  #count?: Count;
  #templates: Pick<TextPrompt, 'template' | 'modelTemplate'> = {};
  /** What the server's tokenizer puts in front of a rendered prompt. */
  #start = '';
  /** The size of the context, for a server that drops old messages to fit it. */
  #room = Number.POSITIVE_INFINITY;
  readonly #answers = new Map<string, Promise<unknown>>();

  private constructor(ask: Asker) {
    this.#ask = ask;
  }

  static async open(
    ask: Asker,
    control: Plan,
    settings: RouteSettings,
    journal?: Journal,
  ): Promise<PromptViewer> {
    const viewer = new PromptViewer(ask);
    if (!journal) await viewer.#findWays(control, settings);
    await viewer.#findTemplate(control, settings, journal);
    return viewer;
  }

  /** Asked before the request, which may leave the server in no state to be asked. */
  show(plan: Plan): Promise<Shown> {
    return this.#once('show', plan, async () => {
      const rendered = this.#render && (await this.#ask.probe(this.#render, plan.request));
      if (rendered && rendered.status === undefined) this.#answers.clear();
      const isOwn = !this.#window && this.#ask.api === DEFAULT_API;
      return { rendered, own: isOwn ? rendered?.found : await this.#window?.look(plan) };
    });
  }

  /** A request that the server has refused gets no prompt. */
  async see(plan: Plan, journalled?: string): Promise<Prompt | undefined> {
    const templates = this.#templates;
    const { template } = templates;
    if (journalled !== undefined)
      return { form: 'text', seenBy: "callproof's plug-in", text: journalled, ...templates };
    const { own } = await this.show(plan);
    if (this.#mayBeCut(plan, own)) return undefined;
    if (own !== undefined) {
      const seenBy = this.#window?.seenBy ?? describeProbe(this.#render as Probe);
      return { form: 'text', seenBy, text: this.#window ? own : this.#start + own, ...templates };
    }
    // A request in an API's own form is sent as it is written, so its texts cannot be made longer.
    const count = isInOwnForm(plan.request) ? undefined : this.#count;
    const absent =
      count && (await this.#once('count', plan, () => absentTexts(count, repeated(plan, 1), template)));
    return absent && { form: 'counts', seenBy: "the prompt's token counts", absent, template };
  }

  /**
   * Delivery is proven over Chat Completions. That vouches for another API, whose prompt does not show, only
   * if the same control makes a prompt of the same length on both.
   */
  async whySwitchIsInDoubt(control: Plan): Promise<Extract<Delivery, { state: 'unproven' }> | undefined> {
    if (this.#window || this.#ask.api === DEFAULT_API) return undefined;
    const count = this.#count;
    if (!count) {
      const reason =
        'this API may ignore the thinking switch, and shows neither its prompt nor exact token counts';
      return control.persona.dialect.reasoning && { state: 'unproven', reason };
    }
    const request = repeated(control, 1);
    const [own, chat] = await this.#once('switch', control, async () => [
      await count(request),
      await promptCounter(this.#ask.chat)(request),
    ]);
    if (own === chat || own === undefined || chat === undefined) return undefined;
    return {
      state: 'unproven',
      reason: `this API may ignore the thinking switch: a plain ${control.thinking} prompt has ${own} tokens on it, and ${chat} on Chat Completions`,
    };
  }

  /** A puppet's prompt may have a token for each byte, so a server may drop messages that a real model has room for. */
  #mayBeCut({ request }: Plan, prompt = ''): boolean {
    if (Buffer.byteLength(JSON.stringify(request)) * 1.5 <= this.#room) return false;
    const seen = new PromptText(prompt);
    return readConversation(request).passages.some(({ text }) => seen.arrivalOf(text) === 'absent');
  }

  async #findWays(control: Plan, { target, logPath }: RouteSettings): Promise<void> {
    const ask = this.#ask;
    this.#render = target.puppet?.render ?? (await findRenderProbe(ask, control));
    if (this.#render) {
      const loaded = objectsIn(valueAt((await ask.get('/api/ps')).json, 'models'));
      this.#room = Math.min(...loaded.flatMap(({ context_length }) => asIndex(context_length) ?? []));
    }
    if (this.#render && ask.api === DEFAULT_API) {
      const probe = { path: '/tokenize', body: { add_special: true, with_pieces: true }, reply: 'tokens' };
      const tokens = objectsIn(valueAt((await ask.probe(probe, { content: '' })).json, probe.reply));
      this.#start = tokens.map(({ piece }) => asText(piece)).join('');
      return;
    }
    this.#window = await findWindow(ask, control, target.start === undefined ? undefined : logPath);
    const count = promptCounter(ask.own);
    if (await countsAreExact(count, repeated(control, 1))) this.#count = count;
  }

  async #findTemplate(control: Plan, { target }: RouteSettings, journal?: Journal): Promise<void> {
    const { persona } = control;
    const { traits, hasRealTemplate } = persona;
    const { puppet = {}, start } = target;
    if (puppet.ignores_chat_template) {
      const chatTemplate = persona.ignoredTemplate;
      if (profileSettings(puppet, persona)?.mirrors_template)
        this.#templates = { template: mirrored(traits) };
      else if (chatTemplate !== undefined)
        await this.#adopt(reimplemented({ ...traits, chatTemplate }), control, false);
      return;
    }
    const stated = journal ? '' : asText(valueAt((await this.#ask.get('/props')).json, 'chat_template'));
    const isOther = stated !== '' && stated.trim() !== traits.chatTemplate.trim();
    if (isOther)
      this.ownTemplate = {
        origin: "the server's own",
        hash: createHash('sha256').update(stated).digest('hex'),
      };
    else if (stated === '' && /chat[-_]template(?![-_](kwargs|content))/.test(start ?? '')) return;
    const template = promptTemplate(
      isOther ? { ...traits, chatTemplate: stated } : traits,
      !isOther && !hasRealTemplate,
    );
    await this.#adopt(template, control, start !== undefined, journal);
  }

  /** Losses are weighed by a template only if the server's prompt for a sample is what that template gives. */
  async #adopt(
    template: PromptTemplate,
    control: Plan,
    isStartedByUs: boolean,
    journal?: Journal,
  ): Promise<void> {
    if (!template.isOurs) this.#templates.modelTemplate = template;
    const sample = { ...control, request: sampleRound(control) };
    const generations = journal?.watch(sample);
    if (generations) await this.#ask.chat(sample.request);
    const { rendered, own } = await this.show(sample);
    const seen = generations?.()[0]?.prompt ?? rendered?.found ?? own;
    // With no prompt to check it by, only a server that we started is known to use the puppet's template.
    if (seen === undefined ? isStartedByUs : isInUse(template, sample.request, seen))
      this.#templates.template = template;
  }

  /** The twins are buffered, so one answer serves a step's every mode and split. */
  #once<Answer>(question: string, { request }: Plan, ask: () => Promise<Answer>): Promise<Answer> {
    const name = JSON.stringify([question, { ...request, stream: undefined, stream_options: undefined }]);
    const answer = (this.#answers.get(name) as Promise<Answer> | undefined) ?? ask();
    this.#answers.delete(name);
    this.#answers.set(name, answer);
    if (this.#answers.size > MOST_REMEMBERED)
      this.#answers.delete(this.#answers.keys().next().value as string);
    return answer;
  }
}
