import { createRequire } from 'node:module';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements are named without their prefixes. */
interface Visitor {
  open(name: string, attributes: () => Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

type Decode = (text: string) => string;

/** As much of saxen as is used here. It comes without types. */
interface Parser {
  on(
    event: 'openTag',
    listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
  ): void;
  on(event: 'closeTag', listener: (name: string) => void): void;
  on(event: 'text', listener: (text: string, decode: Decode) => void): void;
  parse(xml: string): void;
}

/** Goes through XML without building a tree, which for a large sheet would take gigabytes. */
export function visitXml(xml: string, visitor: Visitor): void {
  const saxen = createRequire(import.meta.url)('saxen') as { Parser: new () => Parser };
  const parser = new saxen.Parser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  parser.on('openTag', (name, attributes, decode) =>
    visitor.open(local(name), () =>
      Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [local(key), decode(value)])),
    ),
  );
  parser.on('closeTag', (name) => visitor.close?.(local(name)));
  parser.on('text', (text, decode) => visitor.text?.(decode(text)));
  if (xml) parser.parse(xml);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
