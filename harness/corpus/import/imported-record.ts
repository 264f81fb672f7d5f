import type { JsonObject } from '../../support/json.ts';
import type { Tool } from '../../wire/chat-request.ts';

/** One line of a canitoolcall fixture file, as far as it is read. */
export interface ImportedRecord {
  id: string;
  family: string;
  /** The first decides the markup and the prompt. */
  models: [string, ...string[]];
  provenance: { kind: string; source_url: string; license: string };
  tools: Tool[];
  raw_output: string;
  generation_prompt?: string;
  assumes?: string[];
  finish?: { reason?: 'stop' | 'length' };
  tags?: string[];
  notes?: string;
  expected?: {
    content?: string | null;
    reasoning_content?: string | null;
    tool_calls: { name: string; arguments: JsonObject }[];
  };
  expected_error?: { reason?: string; accept: ('no_tool_calls' | 'content_passthrough' | 'exception')[] };
}
