import { Parser } from 'saxen';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements are named without their prefixes. */
interface Visitor {
  open(name: string, attributes: () => Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

/** Goes through XML without building a tree, which for a large sheet would take gigabytes. */
export function visitXml(xml: string, visitor: Visitor): void {
  const parser = new Parser();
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
