import type { FrameItem, Group } from '../frame.js';

/** The drawings that some faces begin with, and the ways in which they go on. */
export class SharedStart {
  private readonly next = new Map<readonly FrameItem[], SharedStart>();
  private faces = 0;
  private group: Group | undefined;

  /**
   * The items of a face. The longest start that it has in common with an earlier face becomes one shared group.
   * Only its first `familiar` drawings are looked at: the next has never been seen before.
   */
  join(drawings: readonly (readonly FrameItem[])[], familiar: number): FrameItem[] {
    let step: SharedStart = this;
    let longest: SharedStart = this;
    let length = 0;
    for (let index = 0; index < familiar; index++) {
      step = step.after(drawings[index] as FrameItem[]);
      if (step.faces++ === 0) continue;
      longest = step;
      length = index + 1;
    }
    longest.group ??= { kind: 'group', shared: true, items: drawings.slice(0, length).flat() };
    const start: FrameItem[] = longest.group.items.length > 0 ? [longest.group] : [];
    return start.concat(...drawings.slice(length));
  }

  private after(drawing: readonly FrameItem[]): SharedStart {
    let step = this.next.get(drawing);
    if (!step) {
      step = new SharedStart();
      this.next.set(drawing, step);
    }
    return step;
  }
}
