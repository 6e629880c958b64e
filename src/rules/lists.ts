/** The item at an index that is known to be in range. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

export function range(length: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(first + index);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function unique<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

/** Compares two lists of one length: the first difference decides. */
export function compareInOrder(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, place) => value !== b[place]);
  return index < 0 ? 0 : at(a, index) - at(b, index);
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return at(items, scores.indexOf(Math.max(...scores)));
}

/** Every way to choose from the items, `most` at a time, the empty choice first. */
export function subsets<T>(items: readonly T[], most = Infinity): T[][] {
  let found: T[][] = [[]];
  for (const item of items)
    found = found.concat(found.filter(({ length }) => length < most).map((subset) => [...subset, item]));
  return found;
}

/** How many items pass the test, in a list where all that pass come first. A binary search. */
export function countLeading<T>(list: readonly T[], test: (item: T, index: number) => boolean): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(list[middle] as T, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
