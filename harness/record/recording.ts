import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../judge/finding.ts';
import { MAX_DATA_FILE_BYTES } from '../support/data-file.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { writeAtomically } from '../support/files.ts';
import { type JsonObject, objectsIn } from '../support/json.ts';
import { APIS, apiOfRequest, DEFAULT_API } from '../wire/apis.ts';
import { type ChatRequest, checkChatRequest } from '../wire/chat-request.ts';

export interface RecordSettings {
  out: string;
  /** Save exchanges that break no rule too. */
  all: boolean;
  keepPrompts: boolean;
  dialect?: string;
  /** The origin of the server, when it may be sent requests of our own. */
  rawCompletionFrom?: string;
  /** Keys to mask besides those of the request. */
  secrets: string[];
}

/** What became of one exchange or text. */
export interface Recording {
  /** Absent when nothing was judged. */
  findings?: Pick<Finding, 'rule' | 'severity' | 'message'>[];
  wireCase?: string;
  draftCase?: string;
  /** The kinds of personal data that were masked. */
  masked: string[];
  remarks: string[];
}

/** A request of any API in the terms of a case, which are those of Chat Completions. */
export function chatRequestOf(body: JsonObject, api = apiOfRequest(body) ?? DEFAULT_API): ChatRequest {
  const request = { ...APIS[api].inChatTerms(body) };
  if (api !== DEFAULT_API) {
    // A case has no use for tools that the server runs itself.
    const tools = objectsIn(request.tools).filter(({ type }) => type === 'function' || type === 'custom');
    if (tools.length > 0) request.tools = tools;
    else delete request.tools;
  }
  const problem = checkChatRequest(request);
  if (problem) throw new CallproofError('file', `in the request, ${problem.message}`);
  return request;
}

/** Writes a case under a name made from its content, and returns the path. A file that is there may hold edits, and stays. */
export function saveCase(folder: string, stem: string, yaml: string): string {
  checkSize(Buffer.byteLength(yaml));
  const hash = createHash('sha256').update(yaml).digest('hex').slice(0, 8);
  const path = join(folder, `${stem.replace(/[^a-z\d]+/gi, '-').slice(0, 60)}-${hash}.yaml`);
  try {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(path)) writeAtomically(path, [yaml]);
  } catch (error) {
    throw new CallproofError(
      'file',
      `${folder} cannot be written (${messageOf(error)}). Name another with --out`,
    );
  }
  return path;
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_DATA_FILE_BYTES) {
    throw new CallproofError(
      'file',
      `it is over the ${MAX_DATA_FILE_BYTES / 2 ** 20} MiB that a case file may have`,
    );
  }
}
