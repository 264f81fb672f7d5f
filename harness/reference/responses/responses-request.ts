import type { JsonObject } from '../../support/json.ts';

export interface InputPart extends JsonObject {
  type: string;
  text?: string;
  refusal?: string;
  image_url?: string;
}

export type InputItem =
  | { type?: 'message'; role: string; content: string | InputPart[] }
  | { type: 'reasoning'; content?: InputPart[] | null; summary?: InputPart[] }
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'custom_tool_call'; call_id: string; name: string; input: string }
  | {
      type: 'function_call_output' | 'custom_tool_call_output';
      call_id: string;
      output: string | InputPart[];
    };

export interface ResponsesTool extends JsonObject {
  type: 'function' | 'custom';
  name: string;
}

/** The fields of a Responses request that the reference reads. */
export interface ResponsesRequest extends JsonObject {
  input: string | InputItem[];
  instructions?: string | null;
  tools?: ResponsesTool[] | null;
  tool_choice?:
    | string
    | ResponsesTool
    | { type: 'allowed_tools'; mode?: string; tools: ResponsesTool[] }
    | null;
  max_output_tokens?: number | null;
  text?: { format?: JsonObject | null } | null;
  reasoning?: { effort?: unknown } | null;
}
