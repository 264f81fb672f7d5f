/** No usable answer came. `crash`: the adapter ended. `unusable`: it hung, or broke the protocol. */
export class AdapterFailure extends Error {
  readonly kind: 'crash' | 'unusable';

  constructor(kind: AdapterFailure['kind'], message: string) {
    super(message);
    this.name = 'AdapterFailure';
    this.kind = kind;
  }
}
