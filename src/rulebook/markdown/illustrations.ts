// Markdown's images: `![what it shows](photos/table.jpg "A caption")`.
import { unescape as decodePercents } from 'node:querystring';
import type { Tokens } from 'marked';
import { diagnosticOf } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { type Illustration, type Illustrations, plainText } from '../document.js';
import { LIMITS } from '../limits.js';
import { filledIn, readInlines } from './inlines.js';
import type { Markdown } from './source.js';

/** Markdown takes this for plain words. */
const PATH_WITH_SPACE = /!\[[^\]]*\]\(([^()<>"]* [^()<>"]*\.(?:svg|png|jpe?g|webp|heic))[ )]/i;

/** Those of a paragraph that has nothing else. */
export function imagesIn(
  { text, tokens = [] }: Tokens.Paragraph | Tokens.Text,
  markdown: Markdown,
  at: number,
): Tokens.Image[] | undefined {
  const path = PATH_WITH_SPACE.exec(text)?.[1];
  if (path) markdown.unsupported(at, 'a picture whose path has a bare space', `Write it as (<${path}>).`);
  const seen = tokens.filter(({ raw }) => raw.trim() !== '');
  return seen.length > 0 && seen.every(({ type }) => type === 'image') ? (seen as Tokens.Image[]) : undefined;
}

export function readIllustrations(
  images: readonly Tokens.Image[],
  markdown: Markdown,
  at: number,
): Illustrations | undefined {
  if (images.length > LIMITS.picturesInRow) {
    const what = `more than ${LIMITS.picturesInRow} pictures side by side`;
    return markdown.unsupported(at, what, 'Put a blank line between the rows.');
  }
  const [{ pen }, line] = [markdown, markdown.origin(at)];
  const pictures = images.flatMap(({ href, title, tokens }): Illustration[] => {
    // An editor's preview needs `../` to get out of templates/, and writes a space as %20.
    const path = decodePercents(filledIn(href, markdown)).replace(/^\.\.\//, '');
    const caption = readInlines(title ? [{ type: 'text', raw: title, text: title }] : [], markdown, at);
    try {
      const picture = pen.openPicture(path);
      pen.pictures.set(picture, line);
      return [{ picture, description: plainText(readInlines(tokens, markdown, at)), caption }];
    } catch (cause) {
      const { code, message, hint } = diagnosticOf(cause, startOf(path));
      pen.problems.add(line, { code, message, hint });
      return [];
    }
  });
  return pictures.length > 0 ? { kind: 'illustrations', line, pictures } : undefined;
}
