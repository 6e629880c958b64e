/** What a template may ask for. The shipped ones use a small share of each total. */
export const LIMITS = {
  /** Characters in the template, and again in all that it writes. */
  characters: 100_000,
  /** Lines that it writes, leaving out blank ones. */
  lines: 2000,
  /** Tags worked out and list items visited. */
  steps: 200_000,
  /** Handlebars blocks and brackets inside one another. */
  templateDepth: 20,
  /** Spaces and line ends in a row. */
  blankRun: 500,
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
  cardsShown: 800,
  pages: 100,
  problems: 50,
} as const;
