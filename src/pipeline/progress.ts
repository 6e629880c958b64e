export interface Progress {
  /** In words, for a person: `Writing bible-cards/cards-a4.pdf`. */
  readonly task: string;
  /** Absent when the task cannot be counted. */
  readonly done?: number;
  readonly total?: number;
}

export interface ProgressOptions {
  readonly onProgress?: (progress: Progress) => void;
}
