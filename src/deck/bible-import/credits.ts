// What a deck is to say of a Bible, from what its files say.
import { basename } from 'node:path';
import { shortened } from '../../rules/wording.js';
import { findBundled } from '../../scripture/bundled.js';
import type { Credits } from '../../scripture/xml/writer.js';
import { SETTINGS, VERSE_SETTINGS } from '../common-fields.js';

/** Leaves room for `OWN_SUFFIX`. */
const LONGEST_NAME = (SETTINGS.translation.max ?? 0) - 10;
const OWN_SUFFIX = '-imported';

/** Its initials, or else its title, or else the name of its file. It never passes for a bundled translation. */
export function nameFrom({ initials = '', title = '' }: Credits, path: string): string {
  // OSIS would have `Bible.en.LEB.2010`, and some converters leave a path, or just `Bible`.
  const short = initials.replace(/^Bible(?:\.[a-z]{2,3}(?=\.))?(?:\.|$)/i, '').replace(/\.\d{4}$/, '');
  const stem = basename(path).replace(/(?:[._](?:osis|usf[mx]|usx|zefania|xml|zip|sfm))+$/i, '');
  const chosen = [short, title].find((each) => /\p{L}/u.test(each) && !/[\\/]/.test(each)) ?? stem;
  // The name must be able to stand in brackets after a reference.
  const words = chosen.replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, ' ').trim();
  const name = words.length > LONGEST_NAME ? words.slice(0, LONGEST_NAME).replace(/ \S*$/, '') : words || 'Imported';
  return findBundled(name) ? name + OWN_SUFFIX : name;
}

/** A BCP 47 tag in its usual form: `de` for `GER` or `deu`. Undefined if the code names no language. */
export function languageTag(code = ''): string | undefined {
  // Paratext writes `zh:Hant::`.
  const typed = code
    .trim()
    .split(/[_:-]+/)
    .filter(Boolean)
    .join('-');
  if (!/^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(typed) || /^(?:und|mul|mis|zxx)$/i.test(typed)) return undefined;
  try {
    return Intl.getCanonicalLocales(typed)[0];
  } catch {
    return undefined;
  }
}

/** Collections name a file like `chi-cuv.usfx.xml`. Only a major language counts: most initials are some language's code. */
export function languageInName(path: string): string | undefined {
  const tag = languageTag(/^[a-z]{3}(?=[-_])/.exec(basename(path))?.[0]);
  return tag?.length === 2 ? tag : undefined;
}

/** The rights, with the title that they are for. Undefined if there are none, or they are too long to print whole. */
export function noticeFrom({ title = '', rights = '' }: Credits, name: string): string | undefined {
  // Paratext keeps them as HTML.
  const terms = withoutTags(rights);
  const subject = /[\\/]/.test(title) ? name : shortened(title, 100) || name;
  const notice = terms.toLowerCase().includes(subject.toLowerCase()) ? terms : `${subject}: ${terms}`;
  return terms && notice.length <= (VERSE_SETTINGS.notice.max ?? 0) ? notice : undefined;
}

/** From copr.htm, the page that eBible.org puts beside a Bible's files. It is not XML. */
export function creditsInPage(html: string): Credits {
  const page = html.slice(0, 20_000);
  const found = (pattern: RegExp): string => withoutTags(pattern.exec(page)?.[1] ?? '');
  const owner = found(/<p>\s*((?:copyright|©|[^<.]*public domain)[\s\S]*?)(?:<br|<\/p>)/i);
  const licence = found(/<a href=["']https?:\/\/creativecommons\.org[^>]*>([^<]+)/i);
  return {
    initials: found(/class="toc"><a href=["']https?:\/\/ebible\.org\/([\w-]+)/i),
    title: found(/<title>([^<]*)/i),
    language: found(/<html[^>]* lang=["']([\w-]+)/i),
    rights: owner && licence ? `${owner.replace(/\.$/, '')}. ${licence}` : owner,
  };
}

function withoutTags(html: string): string {
  const words = html.replace(/<\/?[a-z][^<>]*>/gi, ' ').replaceAll('&amp;', '&');
  return words
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.])/g, '')
    .trim();
}
