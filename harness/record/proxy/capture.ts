import type { ApiName } from '../../wire/apis.ts';

export interface CapturedBody {
  bytes: Uint8Array;
  /** Its `content-encoding`. */
  encoding?: string;
}

/** One exchange as it went through the proxy. It crosses to another thread, so it is plain data. */
export interface Capture {
  api: ApiName;
  /** The path of the API base, such as `/v1`. */
  basePath: string;
  request: CapturedBody;
  /** The keys that the request carried, so that they can be masked wherever else they show. */
  secrets: string[];
  bearer?: string;
  status: number;
  contentType?: string;
  response: CapturedBody;
  /** `reset`: the server broke off. `hung-up`: the client did. */
  ending: 'complete' | 'reset' | 'hung-up';
}
