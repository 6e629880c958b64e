/** What a rulebook may ask for, beside what any template may. The shipped ones use a small share of each total. */
export const LIMITS = {
  /** Lists and quotations inside one another. */
  markupDepth: 3,
  /** Characters of Markdown between two blank lines. */
  blockLength: 10_000,
  /** Characters of Markdown in one paragraph or cell. */
  paragraphLength: 2000,
  /** Signs of emphasis and links in one paragraph or cell. */
  paragraphMarks: 60,
  columns: 8,
  facts: 5,
  cardsInPile: 12,
  picturesInRow: 4,
  cardsShown: 800,
  pages: 100,
} as const;
