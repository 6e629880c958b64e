import type { YAMLError } from 'yaml';
import { findTrap, IN_QUOTES } from './traps.js';
import type { Flaw, Piece } from './tree.js';

const INDENTATION = 'Keys of one entry begin in the same column, and so do the hyphens of one list.';

/** Plain words for a piece that does not parse. One slip sets off many errors, so only likely causes are told. */
export function explainSyntax(piece: Piece, errors: readonly YAMLError[]): Flaw[] {
  const positions = errors.map(({ pos }) => pos[0]).sort((a, b) => a - b);
  const flaws: Flaw[] = [];
  const lines = piece.text.split('\n');
  let [start, next] = [0, 0];
  for (const [index, line] of lines.entries()) {
    while ((positions[next] ?? Infinity) < start) next++;
    // An error is often noticed on the line after its cause, and an open quote only at the end.
    const reach = start + line.length + 1 + (lines[index + 1]?.length ?? 0);
    const suspect = (positions[next] ?? Infinity) <= reach || (flaws.length === 0 && next < positions.length);
    const flaw = suspect || line.includes('\t') ? findTrap(line) : undefined;
    if (flaw) flaws.push({ ...flaw, offset: piece.offset + start + flaw.offset });
    start += line.length + 1;
  }
  const first = errors.find(({ pos }) => pos[0] === positions[0]);
  return flaws.length > 0 || !first ? flaws : [describe(piece, first)];
}

function describe(piece: Piece, { code, message, pos }: YAMLError): Flaw {
  const at = { offset: piece.offset + Math.min(pos[0], piece.text.trimEnd().length), code: 'yaml-syntax' };
  if (/^Flow (map|sequence)/.test(message) && /end with/.test(message)) {
    const opened = piece.text.lastIndexOf(message.includes('}') ? '{' : '[', pos[0] - 1);
    const hint = 'Add the closing } or ]. Inside brackets, a text with a # or a comma needs quotes.';
    return { ...at, offset: piece.offset + Math.max(opened, 0), message: 'This bracket is never closed.', hint };
  }
  if (code === 'BAD_DQ_ESCAPE') {
    return { ...at, message: 'A backslash has a meaning inside double quotes.', hint: 'Use single quotes instead.' };
  }
  if (code === 'MULTILINE_IMPLICIT_KEY' || message.startsWith('Implicit map keys')) {
    return { ...at, message: 'This line is not of the form `key: value`.', hint: `Is a colon missing? ${INDENTATION}` };
  }
  if (['BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY', 'MISSING_CHAR', 'UNEXPECTED_TOKEN'].includes(code)) {
    const offset = piece.offset + startOfStrayLine(piece.text, at.offset - piece.offset, code);
    return { ...at, offset, message: 'This does not line up with the lines around it.', hint: INDENTATION };
  }
  return { ...at, message: `This is not valid YAML: ${message.slice(0, 120)}.`, hint: IN_QUOTES };
}

/** A key that is indented too far is read as more of the value above it, and that is where the parser objects. */
function startOfStrayLine(text: string, position: number, code: YAMLError['code']): number {
  const rest = code === 'BLOCK_AS_IMPLICIT_KEY' ? /^(?:[^\n]*\n\s*(?=\S)| *)/ : /^ */;
  return position + (rest.exec(text.slice(position))?.[0].length ?? 0);
}
