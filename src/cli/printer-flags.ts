import type { Printer } from '../pipeline/printer.js';

/** A printer's answers as they would be typed. */
export function printerFlags({ layout, flip, backOrder, offset }: Printer): string {
  const flags = [
    layout && `--layout ${layout}`,
    flip && `--flip ${flip}`,
    backOrder && `--back-order ${backOrder}`,
    offset && `--offset ${offset.x},${offset.y}`,
  ];
  return flags.filter(Boolean).join(' ');
}
