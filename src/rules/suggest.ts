/** The candidate that `word` is most likely a slip for, if any is near enough. Letter case is ignored. */
export function closest<Candidate extends string>(
  word: string,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
  const typed = word.toLowerCase();
  let best: Candidate | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > limit || typed.length > 100) continue;
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance > limit) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

/** Adding, dropping or changing a letter, or swapping two neighbours, is one edit. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const costs: number[] = [];
  const cost = (i: number, j: number): number => costs[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = a[i - 1] === b[j - 1] ? 0 : 1;
      const diagonal = Math.min(cost(i - 1, j - 1) + changed, swapped ? cost(i - 2, j - 2) + 1 : Infinity);
      costs.push(i && j ? Math.min(cost(i - 1, j) + 1, cost(i, j - 1) + 1, diagonal) : i + j);
    }
  }
  return cost(a.length, b.length);
}
