import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Side } from '../../../layout/frame.js';
import { type CardView, faceName, type Sketchbook, sideName } from '../../protocol.js';
import { useStudio } from '../context.js';
import { paint, type Sketch } from './canvas.js';
import { open, wishFor } from './sketches.js';

/** Whether faces show their bleed, for the guides to be drawn over. */
export const ShowsBleed = createContext(false);

/** A face just out of view waits this long, so that those in view come first. */
const OUT_OF_VIEW_MS = 120;

interface Props {
  readonly side: Side;
  /** Of a passage that runs on, counted from 1. */
  readonly part?: number;
  readonly card?: CardView;
  /** Changes that are not saved, in place of the card's own drawing. */
  readonly preview?: Sketchbook;
}

export function Face({ side, part = 1, card, preview }: Props): VNode {
  const { deckHash } = useStudio().view;
  if (!preview && !card?.hash) return <div class="face blank" />;
  const whole = preview ? 'the card as it will be' : card?.label;
  const label = `${side === 'front' ? 'Front' : 'Back'} of ${part > 1 ? `part ${part} of ` : ''}${whole}`;
  const name = sideName(side, part);
  return (
    <div class="face" style={preview?.size && { '--width': preview.size.width, '--height': preview.size.height }}>
      <Drawing name={card && !preview ? faceName(deckHash, card, name) : name} preview={preview} label={label} />
    </div>
  );
}

/** The old drawing stays until the new one has come, so that nothing flickers. */
function Drawing({ name, preview, label }: { name: string; preview?: Sketchbook; label: string }): VNode {
  const { view, live } = useStudio();
  const card = { width: 0, height: 0, bleed: 0, ...view.card, ...preview?.size };
  const bleed = useContext(ShowsBleed) ? card.bleed : 0;
  const element = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const area = { x: -bleed, y: -bleed, width: card.width + 2 * bleed, height: card.height + 2 * bleed };
    let sketch: Sketch | undefined;
    let later: number | undefined;
    const draw = (): void => {
      const [width, height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
      if (!sketch || width < 1 || height < 1) return;
      paint(canvas, sketch, area, Math.round(width), Math.round(height));
      canvas.dataset.drawing = sketch.key;
    };
    const isInView = (): boolean => {
      const { top, bottom } = canvas.getBoundingClientRect();
      return top < innerHeight && bottom > 0;
    };
    const drawInTurn = (): void => {
      clearTimeout(later);
      if (isInView()) draw();
      else later = window.setTimeout(draw, OUT_OF_VIEW_MS);
    };
    // It calls back at once, and again whenever the size changes.
    const observer = new ResizeObserver(drawInTurn);
    let isWanted = true;
    const grant = (given: Sketch | undefined): void => {
      sketch = given;
      if (isWanted) observer.observe(canvas);
    };
    if (preview) open(live.id, preview).then((faces) => grant(faces.get(name)));
    const withdraw = preview ? undefined : wishFor({ deck: live.id, name, isInView, grant });
    return () => {
      isWanted = false;
      withdraw?.();
      observer.disconnect();
      clearTimeout(later);
    };
  }, [name, preview, bleed, card.width, card.height, live.isCutOff]);

  return <canvas ref={element} role="img" aria-label={label} />;
}
