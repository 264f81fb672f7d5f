import { join } from 'node:path';
import type { Dialect } from '../corpus/dialect.ts';
import { toYaml } from '../corpus/write-case.ts';
import { judgeExchange } from '../judge/judge-exchange.ts';
import type { Judgement } from '../judge/judgement.ts';
import { CallproofError } from '../support/errors.ts';
import { asText } from '../support/json.ts';
import { excerpt } from '../support/text.ts';
import type { Exchange } from '../wire/exchange.ts';
import { saveDraft } from './draft-case.ts';
import { draftWireCase, rulesOf } from './draft-wire-case.ts';
import { accountsFor, fromLeak, fromLogprobs, type RawEmission } from './emission/raw-emission.ts';
import { Masker } from './privacy/masker.ts';
import { chatRequestOf, checkSize, type Recording, type RecordSettings, saveCase } from './recording.ts';

export interface Observed {
  exchange: Exchange;
  cutByClient: boolean;
  secrets: readonly string[];
  /** Asks the server for the raw emission, where the user allows that. */
  completeRaw?(): Promise<RawEmission>;
}

/** Judges an exchange and, if it is to be kept, saves it as a wire case and where possible as a draft. */
export async function recordExchange(
  observed: Observed,
  dialects: ReadonlyMap<string, Dialect>,
  settings: RecordSettings,
): Promise<Recording> {
  const { exchange, cutByClient } = observed;
  const secrets = [...observed.secrets, ...settings.secrets];
  const masker = new Masker(secrets);
  const judgement = judge(observed, [...dialects.values()]);
  // What is masked only in a message is no news about the files.
  const messageMasker = new Masker(secrets);
  const findings = judgement.findings.map(({ rule, severity, message }) => ({
    rule,
    severity,
    message: messageMasker.text(message),
  }));
  const recording: Recording = { findings, masked: [], remarks: [] };
  if (findings.length === 0 && !settings.all) return recording;

  async function attempt<Result>(
    lack: string,
    work: () => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof CallproofError || error instanceof RangeError)) throw error;
      const reason = error instanceof CallproofError ? error.message : 'it is nested too deeply';
      recording.remarks.push(masker.text(`${lack}: ${reason}.`));
      return undefined;
    }
  }

  const model = masker.text(asText(exchange.request?.model));
  const source = `callproof record${model && `, the model ${excerpt(model)}`}`;
  recording.wireCase = await attempt('No wire case', () => {
    checkSize(exchange.body.length);
    const { keepPrompts } = settings;
    const input = {
      exchange,
      judgement,
      cutByClient,
      dialects: [...dialects.values()],
      source,
      masker,
      keepPrompts,
    };
    return saveCase(
      join(settings.out, 'wire'),
      rulesOf(judgement)[0] ?? 'clean',
      toYaml(draftWireCase(input)),
    );
  });

  const { turn } = judgement;
  const isWhole = turn.finishReason !== null && !turn.error;
  const listed = isWhole ? fromLogprobs(exchange, turn) : undefined;
  const { completeRaw } = observed;
  const completed =
    listed?.exact || !completeRaw ? undefined : await attempt('No raw completion', completeRaw);
  const agrees = completed !== undefined && accountsFor(completed.pieces.join(''), turn);
  // A second generation may differ from the one that went wrong, and then counts only for want of that one.
  const raw = (agrees ? completed : (listed ?? (isWhole ? fromLeak(judgement) : undefined))) ?? completed;
  if (raw) {
    recording.draftCase = await attempt('No replayable case', () => {
      const request = exchange.request && chatRequestOf(exchange.request, exchange.api);
      const itsTurn = raw !== completed || agrees ? turn : undefined;
      return saveDraft({ raw, request, turn: itsTurn, source, masker }, dialects, settings);
    });
  }
  return { ...recording, masked: [...masker.found] };
}

function judge({ exchange, cutByClient }: Observed, dialects: Dialect[]): Judgement {
  const judgement = judgeExchange(exchange, { dialects });
  if (!cutByClient) return judgement;
  const { reasoning, content } = judgement.turn;
  return judgeExchange(exchange, { dialects, known: { text: reasoning + content, end: 'cancel' } });
}
