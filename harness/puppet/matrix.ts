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
