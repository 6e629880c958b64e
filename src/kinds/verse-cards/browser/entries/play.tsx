import type { VerseCardsDeck } from '../../../../rules/index.js';
import { Play } from '../../../../site/browser/play/index.js';
import { mount } from '../../../../site/browser/tool.js';
import { spokenWordTable } from '../play/spoken-word.js';

mount(({ deck, note }: { deck: VerseCardsDeck; note?: string }) => (
  <Play games={[spokenWordTable(deck)]} note={note} />
));
