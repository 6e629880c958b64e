// As much of saxen's documented interface as is used. It comes without types.
declare module 'saxen' {
  type Decode = (text: string) => string;

  /** Where the parser is, counted from 0. */
  export interface Context {
    readonly line: number;
    readonly column: number;
  }

  export class Parser {
    on(
      event: 'openTag',
      on: (
        name: string,
        attributes: () => Record<string, string>,
        decode: Decode,
        isEmpty: boolean,
        context: () => Context,
      ) => void,
    ): void;
    on(event: 'cdata', on: (text: string) => void): void;
    on(event: 'error', on: (cause: Error, context: () => Context) => void): void;
    on(event: 'closeTag', on: (name: string, decode: Decode, isEmpty: boolean, context: () => Context) => void): void;
    on(event: 'text', on: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
    write(xml: string): void;
    stop(): void;
  }
}
