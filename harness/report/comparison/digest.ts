import type { Outcome } from '../../corpus/case.ts';
import type { Severity } from '../../judge/finding.ts';
import { listBugs } from '../../results/bugs/bugs.ts';
import {
  type Bug,
  belongsTo,
  type CaseFinding,
  type CaseResult,
  type Results,
  type Trial,
  type VariantResult,
  type Verdict,
} from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import { shortened } from '../../support/text.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { verdictRank } from '../standing.ts';
import { variantName } from '../wording.ts';

const MOST_FINDINGS = 4;
const MOST_CALLS = 12;

/** What a comparison needs of a run, whether it was read from full or compact results. */
export interface Digest {
  run: Omit<Results, 'cases' | 'markers' | 'shard' | 'baseline' | 'bugs'> & { bugs: Bug[] };
  entries: Entry[];
}

export interface Entry {
  id: string;
  aliases?: string[];
  dialect: string;
  verdict: Verdict;
  relayed?: boolean;
  reason?: string;
  /** The rules broken with error severity, and with a warning. */
  failed?: string[];
  warned?: string[];
  promptSeen?: boolean;
  /** In a comparison, the widespread faults of the wire, which are then not in `failed`. */
  setAside?: string[];
  /** Present for a live scenario. */
  trials?: Trial[];
  detail?: Detail;
}

/** The most telling variant of a case. */
export interface Detail {
  title: string;
  /** The emission, or a live scenario's question. */
  input?: string;
  expected?: Outcome;
  variant?: string;
  findings: Pick<CaseFinding, 'rule' | 'severity' | 'message' | 'loss'>[];
  /** One for each step. */
  turns: NonNullable<VariantResult['actual']>[];
}

export function digestOf(results: Results, longestText = 4000): Digest {
  const { cases, markers: _markers, shard: _shard, baseline: _baseline, ...run } = results;
  // One run's baseline must not make it look better than another.
  const bugs = listBugs(results).map(({ known: _known, ...bug }) => bug);
  return { run: { ...run, bugs }, entries: cases.map((result) => entryOf(result, longestText)) };
}

function entryOf(result: CaseResult, longestText: number): Entry {
  const { id, aliases, dialect, verdict, relayed, reason, findings, waived = [], live } = result;
  const rulesOf = (severity: Severity): string[] =>
    findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule);
  const listed = (rules: string[]): string[] | undefined =>
    rules.length > 0 ? [...new Set(rules)].sort() : undefined;
  return {
    id,
    aliases,
    dialect,
    verdict,
    relayed: relayed || undefined,
    reason: reason && shortened(reason, longestText),
    // One run's settings must not make it look better than another.
    failed: listed([...rulesOf('error'), ...waived]),
    warned: listed(rulesOf('warning')),
    promptSeen: result.variants.some(({ promptSeenBy }) => promptSeenBy) || undefined,
    trials: live?.trials,
    detail: detailOf(result, (text) => shortened(text, longestText)),
  };
}

function detailOf(
  { title, variants, findings, steps, live, verdict }: CaseResult,
  cut: (text: string) => string,
): Detail {
  const rank = (variant: VariantResult): number =>
    variant.expected ? -2 : variant.verdict === verdict ? -1 : verdictRank(variant.verdict);
  const [worst] = variants.toSorted((a, b) => rank(a) - rank(b));
  const shown = variants.filter((variant) => worst && variantName(variant) === variantName(worst));
  const ownFirst = findings.toSorted(
    (a, b) =>
      a.severity.localeCompare(b.severity) ||
      Number(!worst || belongsTo(b, worst)) - Number(!worst || belongsTo(a, worst)),
  );
  const expected = worst?.expected ?? steps[worst?.step ?? 0]?.expect[0];
  const { messages } = (live?.request ?? {}) as ChatRequest;
  const question = Array.isArray(messages)
    ? messages.findLast((message) => message?.role === 'user')?.content
    : undefined;
  const input = typeof question === 'string' ? question : steps[worst?.step ?? 0]?.emission.text;
  return {
    title,
    input: input && cut(input),
    expected: expected && shortenedTurn(expected, cut),
    variant: worst && variantName(worst),
    findings: groupBy(ownFirst, ({ rule }) => rule)
      .slice(0, MOST_FINDINGS)
      .map(([{ rule, severity, message, loss }]) => ({ rule, severity, message: cut(message), loss })),
    turns: shown.flatMap(({ actual }) => {
      if (!actual) return [];
      const { content, reasoning, refusal, calls, finishReason, error } = actual;
      // An id that the server drew at random says nothing, and would not compress.
      const bare = calls.map(({ kind, id, name, text }, at) => ({
        kind,
        id: expected?.calls[at]?.id ? id : null,
        name,
        text,
      }));
      const turn = { content, reasoning, refusal: cut(refusal), calls: bare, finishReason };
      return shortenedTurn({ ...turn, error: error && { message: cut(error.message) } }, cut);
    }),
  };
}

function shortenedTurn<Turn extends { content: string; reasoning: string; calls: { text: string }[] }>(
  turn: Turn,
  cut: (text: string) => string,
): Turn {
  const calls = turn.calls.slice(0, MOST_CALLS).map((call) => ({ ...call, text: cut(call.text) }));
  return { ...turn, content: cut(turn.content), reasoning: cut(turn.reasoning), calls };
}
