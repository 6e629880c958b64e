import type { Logos66Deck } from '../../../../rules/index.js';
import { Play } from '../../../../site/browser/play/index.js';
import { mount } from '../../../../site/browser/tool.js';
import { logos66Table } from '../play/logos-66.js';

mount(({ deck }: { deck: Logos66Deck }) => <Play games={[logos66Table(deck)]} />);
