/** For filters: whether a text has every word that was typed, whatever their case and accents. */
export function matcher(typed: string): (text: string) => boolean {
  const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = fold(typed).split(/\s+/).filter(Boolean);
  return (text) => words.length === 0 || words.every((word) => fold(text).includes(word));
}
