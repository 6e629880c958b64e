// The pages of a job, drawn from the frames that its files are written from.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../../rules/lists.js';
import { PAGES_AT_ONCE, type PagesReply } from '../../printing/protocol.js';
import type { Sketchbook } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, SelectInput } from '../controls.js';
import { paintAfresh } from '../drawing/canvas.js';
import { open } from '../drawing/sketches.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { ProblemList } from '../problems.js';
import type { ShownJob } from './job.js';

export function Pages({ shown: { job, reply } }: { shown: ShownJob }): VNode {
  const { live } = useStudio();
  const names = reply?.pages ?? [];
  const [wanted, setWanted] = useState(0);
  const [isLarge, setLarge] = useState(job.item === 'rulebook');
  const starts = range(Math.ceil(names.length / PAGES_AT_ONCE)).map((turn) => turn * PAGES_AT_ONCE);
  const from = Math.min(wanted, starts.at(-1) ?? 0);
  const { reply: drawn, isCurrent } = useReply<PagesReply>(addressOf(live.id, 'pages'), { job, from, key: reply?.key });
  const turn = (label: string, icon: 'back' | 'next', to: number): VNode => (
    <Button variant="bare" icon={icon} label={label} disabled={!starts.includes(to)} onClick={() => setWanted(to)} />
  );
  return (
    <section class="pages" aria-label="Preview" aria-busy={!isCurrent}>
      <div class="pager">
        {starts.length > 1 && (
          <>
            {turn('Earlier pages', 'back', from - PAGES_AT_ONCE)}
            <SelectInput
              label="Show from"
              value={String(from)}
              options={starts.map((start) => ({ value: String(start), label: `From ${names[start]?.toLowerCase()}` }))}
              onChange={(start) => setWanted(Number(start))}
            />
            {turn('Later pages', 'next', from + PAGES_AT_ONCE)}
          </>
        )}
        <Button
          variant="bare"
          icon="larger"
          label="Larger pages"
          pressed={isLarge}
          onClick={() => setLarge(!isLarge)}
        />
      </div>
      <ProblemList problems={drawn?.problems ?? []} />
      <ul class={isLarge ? 'large' : undefined}>
        {drawn?.pages?.map(
          (page, place) =>
            drawn.book && <Page key={place} {...page} name={names[page.index] ?? 'A page'} book={drawn.book} />,
        )}
      </ul>
    </section>
  );
}

type PageProps = NonNullable<PagesReply['pages']>[number] & { readonly name: string; readonly book: Sketchbook };

function Page({ index, width, height, name, book }: PageProps): VNode {
  const { live } = useStudio();
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    let observer: ResizeObserver | undefined;
    let isWanted = true;
    open(live.id, book).then((sketches) => {
      const sketch = sketches.get(String(index));
      if (!sketch || !isWanted) return;
      // It calls back at once, and again whenever the size changes.
      observer = new ResizeObserver(() => {
        // Type this small is blurred at one pixel to a dot.
        const across = Math.round(canvas.clientWidth * Math.max(2, devicePixelRatio));
        if (across < 1) return;
        paintAfresh(canvas, sketch, { x: 0, y: 0, width, height }, across, Math.round((across * height) / width));
        canvas.dataset.drawing = sketch.key;
      });
      observer.observe(canvas);
    });
    return () => {
      isWanted = false;
      observer?.disconnect();
    };
  }, [book, index]);
  return (
    <li>
      <div class="leaf" style={{ '--shape': width / height }}>
        <canvas ref={element} role="img" aria-label={name} />
      </div>
      <small aria-hidden="true">{name}</small>
    </li>
  );
}
