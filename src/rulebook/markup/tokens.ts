import { Lexer, type Token } from 'marked';
import { withCommas } from '../../rules/wording.js';
import { LIMITS } from '../limits.js';
import { LimitPassed } from '../problems.js';
import { countLineEnds, type Draft } from '../template/draft.js';

const CONTAINER_MARKS = /^(?:[ \t]*(?:>|[-+*](?=[ \t])|\d{1,9}[.)](?=[ \t])))*/;
const RULE = /^ {0,3}(?:[-*][ \t]*){3,}$/;
const INLINE_MARKS = /[*_[<`~]/g;

export function nestedTooDeep(line: number): LimitPassed {
  const message = `Lists and quotations lie more than ${LIMITS.markupDepth} deep here.`;
  return new LimitPassed(message, 'Indent less, or use a heading.', line);
}

/** marked takes quadratic time or worse on some input, so what it is given is kept short and shallow. */
function checkShape(draft: Draft): void {
  let blockLength = 0;
  draft.text.split('\n').forEach((text, index) => {
    blockLength = text.trim() === '' ? text.length : blockLength + text.length + 1;
    if (blockLength > LIMITS.blockLength) {
      const message = `More than ${withCommas(LIMITS.blockLength)} characters stand without a blank line.`;
      throw new LimitPassed(message, 'Split the paragraph, list or table.', draft.origin(index));
    }
    if (text.length > LIMITS.paragraphLength) throw paragraphTooLong(draft.origin(index));
    const marks = CONTAINER_MARKS.exec(text)?.[0].match(/[>*+.)-]/g)?.length ?? 0;
    const indent = text.trim() === '' ? 0 : (/^[ \t>]*/.exec(text)?.[0].replaceAll('\t', '    ').length ?? 0);
    if ((marks > LIMITS.markupDepth && !RULE.test(text)) || indent > 5 * LIMITS.markupDepth) {
      throw nestedTooDeep(draft.origin(index));
    }
  });
}

function paragraphTooLong(line: number): LimitPassed {
  const { paragraphLength, paragraphMarks } = LIMITS;
  const limits = `${withCommas(paragraphLength)} characters or ${paragraphMarks} marks such as * and [`;
  return new LimitPassed(`A paragraph or table cell has more than ${limits}.`, 'Split it.', line);
}

/** The draft as Markdown tokens. */
export function tokenise(draft: Draft): Token[] {
  checkShape(draft);
  const lexer = new Lexer({ gfm: true });
  const inlineTokens = lexer.inlineTokens.bind(lexer);
  lexer.inlineTokens = (text, tokens) => {
    if (text.length > LIMITS.paragraphLength || (text.match(INLINE_MARKS)?.length ?? 0) > LIMITS.paragraphMarks) {
      const at = Math.max(0, draft.text.indexOf(text.split('\n', 1)[0] ?? ''));
      throw paragraphTooLong(draft.origin(countLineEnds(draft.text.slice(0, at))));
    }
    return inlineTokens(text, tokens);
  };
  return lexer.lex(draft.text);
}
