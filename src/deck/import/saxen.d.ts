// As much of saxen's documented interface as is used. It comes without types.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: 'openTag', on: (name: string, attributes: () => Record<string, string>, decode: Decode) => void): void;
    on(event: 'closeTag', on: (name: string) => void): void;
    on(event: 'text', on: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
