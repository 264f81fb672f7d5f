/** What the model wrote, as far as a recording can tell. */
export interface RawEmission {
  /** Its tokens where they are known, or else the text in one piece. */
  pieces: string[];
  end: 'stop' | 'length';
  /** These are known to be all of a model's own bytes. */
  exact: boolean;
  /** Where it came from, as a sentence for the case's note. */
  provenance: string;
  /** The prompt that it continues, where that is known. It is never saved. */
  prompt?: string;
}
