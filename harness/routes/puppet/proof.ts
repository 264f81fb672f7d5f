/** What is known of the tokens that the model really wrote. */
export type Proof =
  | { state: 'on-script' }
  | { state: 'off-script'; where: string }
  | { state: 'unknown'; reason: string }
  | { state: 'no-response' };
