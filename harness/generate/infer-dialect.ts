import type { Dialect, Profile } from '../corpus/dialect.ts';
import { CallproofError } from '../support/errors.ts';
import { readChatTemplate } from '../support/files.ts';
import { markersIn, tagsIn } from './markers.ts';
import { BOS, CALL_ID, type Call, CONTROL_CALL, toolFor, unlessRefused } from './template.ts';
import { type TurnWriter, writerFor } from './turn-writer.ts';

export const TEMPLATE_FILE = 'template.jinja';

// A corpus reads these folders in other ways, or not at all. The last is a claim.
export const TAKEN_NAMES = ['wire', 'live', 'requests', 'node_modules', 'healing'];

export function isDialectName(name: string): boolean {
  return /^[a-z0-9][\w.-]{0,63}$/i.test(name) && !TAKEN_NAMES.includes(name.toLowerCase());
}

const PROBE: Call = { name: 'qnameq', arguments: { qkeyq: 'qvalueq', qsizeq: 7007 } };
const PROBE_WORDS = new RegExp(`q(?:name|key|value|size|text)q|7007|${CALL_ID.source}`, 'i');

/** The template's own text in these turns, in the pieces between what it was given. */
function syntaxOf(writer: TurnWriter): string[] {
  const turns = [{ calls: [PROBE] }, { calls: [PROBE, PROBE] }, { content: 'qtextq' }];
  return turns.flatMap(
    (turn) => unlessRefused(() => writer.body(turn, [toolFor(PROBE)]))?.split(PROBE_WORDS) ?? [],
  );
}

export function callMarkersOf(writer: TurnWriter): string[] {
  const syntax = syntaxOf(writer);
  const markers = [...new Set(syntax.flatMap(markersIn))];
  // A word such as "Action:" may be all that there is.
  if (markers.length === 0) return syntax[0]?.trimStart().match(/^[A-Za-z]\w{3,}:?/g) ?? [];
  // Between two calls, one marker can run into the next.
  return markers.filter((run) => !markers.some((first) => markers.some((second) => run === first + second)));
}

/** The content of a `dialect.yaml`. Without a tokenizer, each tag counts as one token, which spares a server the most. */
export function inferDialect(writer: TurnWriter): object {
  const { template, thought, reasoning, endTokens, prompt } = writer;
  const { origin, tokens: real, bosToken, chatTemplate = '' } = template.model;
  const tokensIn = (texts: string[]): string[] => {
    const found = real
      ? [...real.marked.keys()].filter(
          (token) => token.trim().length > 1 && texts.some((text) => text.includes(token)),
        )
      : texts.flatMap(tagsIn);
    return [...new Set(found)].filter((token) => !endTokens.includes(token));
  };
  const tokens = tokensIn([...syntaxOf(writer), thought?.before ?? '', thought?.after ?? '']);
  const isControl = (token: string): boolean => real?.marked.get(token) ?? !tokens.includes(token);
  const marked = [...new Set([...tokensIn([prompt]), ...tokens])].filter(isControl);
  const answer = unlessRefused(() => writer.body({ content: '{text}' }));
  const profile: Omit<Profile, 'name'> = {
    template: TEMPLATE_FILE,
    control_tokens: marked,
    bos_token: chatTemplate.includes('bos_token') ? (bosToken ?? BOS) : undefined,
    call_end_token: endTokens[1],
    answer: answer?.includes('{text}') && answer.trim() !== '{text}' ? answer : undefined,
    thought: thought && `${thought.before}{text}${thought.after}`,
  };
  return {
    title: `Inferred from a chat template (${origin})`,
    call_markers: callMarkersOf(writer),
    reasoning,
    tokens,
    end_tokens: endTokens,
    control: writer.body({ calls: [CONTROL_CALL] }),
    profiles: { model: profile },
  };
}

export function writerOf({ name, template }: Profile): TurnWriter {
  return writerFor({ origin: `profile ${name}`, chatTemplate: readChatTemplate(template) });
}

/**
 * The dialect that has a template which writes calls and thoughts just as this one does. A near miss does not count,
 * since that dialect's cases would hold text that this model never writes.
 */
export function findDialect(writer: TurnWriter, dialects: Iterable<Dialect>): Dialect | undefined {
  const sample = (one: TurnWriter): string | undefined =>
    unlessRefused(() => one.body({ calls: [PROBE] }, [toolFor(PROBE)]))
      ?.trim()
      .replace(/([,:]) /g, '$1')
      .replaceAll("'", '"');
  const own = sample(writer);
  const markers = callMarkersOf(writer);
  const fits = [...dialects].flatMap((dialect) => {
    const thinksAlike =
      !writer.reasoning || writer.reasoning.open.startsWith(dialect.reasoning?.open ?? '\0');
    if (!thinksAlike || !(markers.length === 0 || markers.some((marker) => dialect.control.includes(marker))))
      return [];
    return (dialect.profiles ?? []).flatMap((profile) => {
      const other = unlessUnusable(() => writerOf(profile));
      if (!other || own === undefined || sample(other) !== own) return [];
      const likeness =
        Number(other.endTokens[0] === writer.endTokens[0]) + Number(other.prompt === writer.prompt);
      return { dialect, likeness };
    });
  });
  return fits.sort((a, b) => b.likeness - a.likeness)[0]?.dialect;
}

export function unlessUnusable(open: () => TurnWriter): TurnWriter | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof CallproofError) return undefined;
    throw error;
  }
}
