import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { HEALING, MOST_SERVED_DIALECT } from '../corpus/case.ts';
import { BUILT_IN_CORPUS, type Dialect, loadDialects } from '../corpus/dialect.ts';
import { loadCorpus, selectCases } from '../corpus/load-corpus.ts';
import { type Generated, TOOLS_FOLDER } from '../generate/collection.ts';
import { generateCases } from '../generate/generate-cases.ts';
import { findDialect, isDialectName, unlessUnusable, writerOf } from '../generate/infer-dialect.ts';
import { passedOverLines, readTools } from '../generate/read-tools.ts';
import { scenarioFilesOf, toolCases } from '../generate/tool-cases.ts';
import { writerFor } from '../generate/turn-writer.ts';
import {
  caseFilesOf,
  dialectFilesOf,
  type Files,
  leftOutLines,
  writeGenerated,
} from '../generate/write-generated.ts';
import { readRealModel } from '../puppet/real-model.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { problemsIn } from '../support/errors.ts';

interface Selection {
  corpus?: string[];
  dialect?: string[];
  only?: string[];
}

interface Wishes extends Selection {
  target: TargetSettings;
  tools?: string;
  seed: number;
}

/** So that a case of a user's tools never has the id of another case. */
const OWN_PREFIX = 'own-';

/**
 * The cases of a run that names a model and no dialect, or that brings its own tools. What has to be generated is
 * written into `folder` as an ordinary corpus. The notes say what was chosen.
 */
export async function chooseCases(wishes: Wishes, folder: string): Promise<Selection & { notes: string[] }> {
  const { target, seed, corpus } = wishes;
  const own = wishes.tools === undefined ? undefined : readTools(wishes.tools);
  if (own && target.via === 'live') {
    const scenarios = scenarioFilesOf(own.tools);
    writeGenerated(join(folder, 'live'), scenarios);
    const notes = [
      `Generated ${scenarios.size} scenarios in ${join(folder, 'live')}.`,
      ...passedOverLines(own),
    ];
    return { corpus: [folder, ...(corpus ?? [])], notes };
  }
  if (!own && (wishes.dialect || isOfOneDialect(wishes))) return { notes: [] };

  const dialects = loadDialects(corpus);
  const model = await readRealModel({ like: target.like, chatTemplate: target.chat_template });
  const writer = model && (wishes.dialect ? unlessUnusable(() => writerFor(model)) : writerFor(model));
  const notes: string[] = [];
  const folders = new Map<string, Files>();
  const keep = (name: string, generated: Generated, prefix = ''): void => {
    const files = [...caseFilesOf(generated)].map(([file, text]) => [prefix + file, text] as const);
    folders.set(name, new Map([...(folders.get(name) ?? []), ...files]));
    notes.push(`Generated ${files.length} cases in ${join(folder, name)}.`, ...leftOutLines(generated));
  };

  let names = wishes.dialect;
  if (writer && !names) {
    const known = findDialect(writer, dialects.values())?.name;
    const name = known ?? nameFor(target, dialects);
    names = [name];
    notes.push(
      known
        ? `The chat template writes the dialect ${known}.`
        : `No known dialect is written just as this chat template writes it, so it runs as ${name}. To use a known one, give --dialect.`,
    );
    if (known && !own) return { dialect: names, notes };
    if (!known) folders.set(name, dialectFilesOf(writer));
    if (!own) keep(name, generateCases(writer, name, { seed }));
  }
  if (own) {
    const claimed = target.claims?.filter((claim) => claim !== HEALING) ?? [];
    // A gateway that claims nothing parses nothing, and only a scripted backend returns calls of its own.
    const usual = target.via === 'gateway' ? [] : [MOST_SERVED_DIALECT];
    notes.push(...passedOverLines(own));
    keep(TOOLS_FOLDER, toolCases(own.tools, seed, target.via !== 'puppet' && target.via !== 'adapter'));
    for (const name of names ?? (claimed.length > 0 ? claimed : usual)) {
      if (!dialects.has(name) && !folders.has(name)) throw unknownName('dialect', name, dialects.keys());
      const profile = dialects.get(name)?.profiles?.[0];
      try {
        const speaker = writer ?? (profile && writerOf(profile));
        if (speaker) keep(name, generateCases(speaker, name, { tools: own.tools, seed }), OWN_PREFIX);
        else notes.push(`${name} has no chat template, so no call of your tools is written in it.`);
      } catch (error) {
        // The schemas can still be tried.
        notes.push(...problemsIn(error).map((problem) => `${name}: ${problem}`));
      }
    }
  }

  const earlier = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const stale = earlier.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  for (const name of new Set([...stale, ...folders.keys()]))
    writeGenerated(join(folder, name), folders.get(name) ?? new Map());
  // A new dialect gets the built-in requests too.
  return { corpus: [folder, ...(corpus ?? (own ? [] : [BUILT_IN_CORPUS]))], dialect: names, notes };
}

function isOfOneDialect({ corpus, only }: Selection): boolean {
  if (!corpus && !only) return false;
  const loaded = loadCorpus(corpus);
  try {
    const own = selectCases(loaded, { only }).filter(({ borrows }) => !borrows);
    return new Set(own.map(({ dialect }) => dialect)).size === 1;
  } catch (error) {
    // --only may name a case that is yet to be generated.
    problemsIn(error);
    return false;
  }
}

function nameFor({ like, chat_template }: TargetSettings, dialects: ReadonlyMap<string, Dialect>): string {
  const name = basename(resolve(like ?? chat_template ?? ''))
    .toLowerCase()
    .replace(/\.(gguf|jinja2?|json)$/, '')
    .replace(/[^a-z0-9.]+/g, '-')
    .slice(0, 40);
  return isDialectName(name) && !dialects.has(name) && name !== TOOLS_FOLDER ? name : 'inferred';
}
