import { useRef, useState } from 'preact/hooks';
import type { ProblemView } from '../../protocol.js';
import type { NewDeckReply } from '../../shelf.js';
import { ask } from '../live.js';
import { openNewDeck, shelfAddress } from './store.js';

interface Making {
  readonly isBusy: boolean;
  readonly problems: readonly ProblemView[];
  /** `onMade` is called before the new deck is opened, at its cards or at `section`. */
  make(route: 'new' | 'copy', body: object, onMade?: (id: string) => void, section?: string): Promise<void>;
}

/** Makes a deck and opens it, once however quickly the button is pressed again. */
export function useMaking(): Making {
  const isUnderWay = useRef(false);
  const [{ isBusy, problems }, setState] = useState<Omit<Making, 'make'>>({ isBusy: false, problems: [] });
  const make: Making['make'] = async (route, body, onMade, section = 'cards') => {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setState({ isBusy: true, problems: [] });
    const { id, problems } = await ask<NewDeckReply>(shelfAddress(route), body);
    if (id !== undefined) {
      onMade?.(id);
      return openNewDeck(id, section);
    }
    isUnderWay.current = false;
    setState({ isBusy: false, problems });
  };
  return { isBusy, problems, make };
}
