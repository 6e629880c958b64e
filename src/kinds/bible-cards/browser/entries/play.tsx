import type { BibleCardsDeck } from '../../../../rules/index.js';
import { Play } from '../../../../site/browser/play/index.js';
import { spokenWordTable } from '../../../../site/browser/play/spoken-word.js';
import { mount } from '../../../../site/browser/tool.js';
import { promiseBooksTable } from '../play/promise-books.js';
import { promiseHandsTable } from '../play/promise-hands.js';

mount(({ deck }: { deck: BibleCardsDeck }) => (
  <Play games={[spokenWordTable(deck), promiseBooksTable(deck), promiseHandsTable(deck)]} />
));
