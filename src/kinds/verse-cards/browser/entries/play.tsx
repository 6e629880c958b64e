import type { VerseCardsDeck } from '../../../../rules/index.js';
import { Play } from '../../../../site/browser/play/index.js';
import { spokenWordTable } from '../../../../site/browser/play/spoken-word.js';
import { mount } from '../../../../site/browser/tool.js';

mount(({ deck, note }: { deck: VerseCardsDeck; note?: string }) => (
  <Play games={[spokenWordTable(deck)]} note={note} />
));
