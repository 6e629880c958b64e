// The sound at the end of a turn.
import { useLayoutEffect, useState } from 'preact/hooks';

const RINGS_FOR = 1.2;

/** Only Safari has it. */
const { audioSession } = navigator as { audioSession?: { type: string } };
let sound: AudioContext | undefined;

/** Call it from a tap: a browser may allow no sound otherwise. */
export function wakeSound(): AudioContext {
  // An iPhone's mute switch silences every other type.
  if (audioSession) audioSession.type = 'playback';
  sound ??= new AudioContext();
  sound.resume().catch(() => undefined);
  return sound;
}

/** While a page is playing back, an iPhone plays nothing else. */
function restSound(): void {
  sound?.suspend().catch(() => undefined);
  if (audioSession) audioSession.type = 'auto';
}

/** Set by the sound's own clock, which runs on in a hidden tab where timers do not. It returns a way to call it off. */
function chimeIn(seconds: number, context: AudioContext): () => void {
  const start = context.currentTime + seconds;
  const [tone, volume] = [new OscillatorNode(context, { frequency: 880 }), new GainNode(context)];
  volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + RINGS_FOR);
  tone.connect(volume).connect(context.destination);
  tone.onended = restSound;
  tone.start(start);
  tone.stop(start + RINGS_FOR);
  return () => {
    tone.onended = null;
    tone.stop();
    volume.disconnect();
  };
}

/** Chimes at `endsAt`, and never later. False while the browser waits for a tap, as it may after a reload. */
export function useChime(endsAt: number | null): boolean {
  const [isAllowed, setAllowed] = useState(true);
  useLayoutEffect(() => {
    if (endsAt === null || endsAt <= Date.now()) return restSound();
    const context = wakeSound();
    let callOff: (() => void) | undefined;
    // The sound's clock stands still during a call, or while the phone is locked, so it is set afresh after each.
    const plan = (): void => {
      const left = endsAt - Date.now();
      callOff?.();
      callOff = left > 0 && context.state === 'running' ? chimeIn(left / 1000, context) : undefined;
      if (left <= 0) restSound();
      setAllowed(context.state === 'running');
    };
    const wake = (): void => {
      if (Date.now() < endsAt) wakeSound();
    };
    const listening = new AbortController();
    const { signal } = listening;
    context.addEventListener('statechange', plan, { signal });
    addEventListener('click', wake, { signal, capture: true });
    for (const listener of [wake, plan]) document.addEventListener('visibilitychange', listener, { signal });
    plan();
    return () => {
      listening.abort();
      callOff?.();
    };
  }, [endsAt]);
  return isAllowed;
}
