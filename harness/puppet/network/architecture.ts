export const HEADS = 6;
export const HEAD_SIZE = 32;
/** A multiple of the head count, as transformers demands, and of 32, as GPU kernels prefer. */
export const WIDTH = 96;
export const CONTEXT_LENGTH = 32768;

/** An epsilon that dwarfs every activation makes RMSNorm a division by its root, which the weight undoes. */
export const NORM_EPSILON = 2 ** 20;
export const NORM_WEIGHT = 2 ** 10;

/** Each rotary pair turns this many times slower than the one before. */
export const GEAR_RATIO = 9.25;
export const ROPE_BASE = GEAR_RATIO ** (HEAD_SIZE / 2);

/** Row-major weights with a row per output and a column per input. They start at zero. */
export class Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.values = new Float32Array(rows * columns);
  }

  set(row: number, column: number, value: number): void {
    this.values[row * this.columns + column] = value;
  }

  setAcross(row: number, firstColumn: number, values: readonly number[], scale = 1): void {
    for (const [offset, value] of values.entries()) this.set(row, firstColumn + offset, value * scale);
  }

  setDown(firstRow: number, column: number, values: readonly number[], scale = 1): void {
    for (const [offset, value] of values.entries()) this.set(firstRow + offset, column, value * scale);
  }
}
