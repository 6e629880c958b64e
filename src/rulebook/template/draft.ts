import type { Block, BoxStyle, Inline } from '../document.js';

/** What a tag puts into the rulebook. Markdown never sees it: it sees a numbered slot. */
export type Insert =
  | { readonly kind: 'inlines'; readonly inlines: readonly Inline[] }
  | { readonly kind: 'block'; readonly block: Block }
  | { readonly kind: 'box'; readonly style: BoxStyle; readonly label: string; readonly body: Draft };

// Private-use characters. Markdown takes them for letters, and a template may not hold them.
export const SLOT_MARKS: RegExp = /[\ue000\ue001]/;
export const SLOT: RegExp = /\ue000(\d+)\ue001/;

/** The Markdown that a template writes, with the template line that each of its lines came from. */
export class Draft {
  text: string = '';
  readonly inserts: Insert[] = [];
  private readonly origins: number[] = [];
  private lineIsBlank: boolean = true;

  /** Adds the template's own Markdown, which starts on `line`. */
  write(markdown: string, line: number): void {
    markdown.split('\n').forEach((part, index) => {
      if (index > 0 || this.origins.length === 0) {
        this.origins.push(line + index);
        this.lineIsBlank = true;
      }
      if (this.lineIsBlank && part.trim() !== '') {
        this.origins[this.origins.length - 1] = line + index;
        this.lineIsBlank = false;
      }
    });
    this.text += markdown;
  }

  /** All but words stand as a paragraph of their own. */
  insert(insert: Insert, line: number): void {
    const slot = `\ue000${this.inserts.push(insert) - 1}\ue001`;
    const parts = insert.kind === 'inlines' ? [slot] : ['\n', '\n', slot, '\n', '\n'];
    for (const part of parts) this.write(part, line);
  }

  get atLineStart(): boolean {
    return this.lineIsBlank;
  }

  /** The template line of the draft's line `index`, which counts from 0. */
  origin(index: number): number {
    return this.origins[Math.min(index, this.origins.length - 1)] ?? 1;
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
