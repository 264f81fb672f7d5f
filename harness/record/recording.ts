import type { Finding } from '../judge/finding.ts';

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
