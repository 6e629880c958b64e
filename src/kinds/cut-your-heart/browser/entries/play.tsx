import type { CutYourHeartDeck } from '../../../../rules/index.js';
import { Play } from '../../../../site/browser/play/index.js';
import { mount } from '../../../../site/browser/tool.js';
import { cutYourHeartTable } from '../play/cut-your-heart.js';

mount(({ deck, note }: { deck: CutYourHeartDeck; note: string }) => (
  <Play games={[cutYourHeartTable(deck)]} note={note} />
));
