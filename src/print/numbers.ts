/** A length to a thousandth of a point, without an exponent, which PDF cannot read. */
export function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** A factor of a matrix. It multiplies lengths, so it needs more digits than they do. */
export function precise(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export function matrixText(matrix: readonly number[]): string {
  return matrix.map(precise).join(' ');
}
