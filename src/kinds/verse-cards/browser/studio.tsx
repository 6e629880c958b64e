import type { KindParts } from '../../../studio/browser/kind-parts.js';

export default {
  aboutFields: 'More to keep with each verse, such as its week. Only a template of your own prints these on the cards.',
} satisfies KindParts;
