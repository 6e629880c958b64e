import { type Diagnostic, error, type Location, type Problem } from './problem.js';

/** A problem that has no line in a user's file: a wrong option, a missing folder, a full disk. */
export class VersedeckError extends Error {
  override readonly name: string = 'VersedeckError';

  constructor(
    /** Whether the options are wrong, or the files and folders that they point to. */
    readonly fault: 'call' | 'input',
    message: string,
    /** What to do next. */
    readonly hint: string,
    /** Only on its way from `refusal` to `diagnosticOf`. */
    readonly refused?: { readonly problem: Problem; readonly at?: Location },
  ) {
    super(message);
  }
}

export function wrongCall(message: string, hint: string): VersedeckError {
  return new VersedeckError('call', message, hint);
}

export function badInput(message: string, hint: string): VersedeckError {
  return new VersedeckError('input', message, hint);
}

/** Thrown to give up one step, such as an edit or an item of a template, so that its caller can go on with the next. */
export function refusal(problem: Problem, at?: Location): VersedeckError {
  return new VersedeckError('input', problem.message, problem.hint, { problem, at });
}

/** A caught `refusal`, at its own address or else at the step's. Any other error is thrown on. */
export function diagnosticOf(cause: unknown, step: Location): Diagnostic {
  if (!(cause instanceof VersedeckError && cause.refused)) throw cause;
  const { problem, at = step } = cause.refused;
  return error(at, problem.code, problem.message, problem.hint, problem.values);
}

const NOT_PERMITTED = ['permission is denied', 'Choose a folder that you can write to.'] as const;
const IN_THE_WAY = ['a file stands where a folder is needed', 'Move that file, or choose another folder.'] as const;
const WRITE_FAULTS: Readonly<Record<string, readonly [cause: string, hint: string]>> = {
  ENOSPC: ['the disk is full', 'Free some space and try again.'],
  EDQUOT: ['your share of the disk is used up', 'Free some space and try again.'],
  EFBIG: ['the file is larger than this system allows', 'Choose another disk, or make fewer cards at a time.'],
  EACCES: NOT_PERMITTED,
  EPERM: ['it is protected, or open in another program', 'Close it, or choose another folder.'],
  EBUSY: ['it is open in another program', 'Close it and try again.'],
  EROFS: ['the disk is read-only', NOT_PERMITTED[1]],
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  ENAMETOOLONG: ['the name is too long', 'Choose a shorter one.'],
  ELOOP: ['its links lead in a circle', 'Choose another folder.'],
};

export function writeFaultOf({ code }: { code?: unknown }): readonly [cause: string, hint: string] | undefined {
  return WRITE_FAULTS[String(code)];
}

/** Puts a refusal by the file system into plain words. Any other error is returned as it is. */
export function explainWriteError(cause: unknown, path: string): unknown {
  if (!(cause instanceof Error && 'syscall' in cause && 'code' in cause)) return cause;
  const [reason, hint] = writeFaultOf(cause) ?? [cause.message, 'Choose another folder.'];
  return badInput(`Cannot write to ${path}: ${reason}.`, hint);
}
