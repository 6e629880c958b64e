// What the calibration sheet can measure. The studio's page reads this too, so it imports nothing.

/** The largest offset either way, in millimetres: the reach of the sheet's scales. */
export const MAX_OFFSET = 10;

/** In millimetres. They are the same on every paper, so a reading needs no more said. */
export const RULERS = { x: 150, y: 200 } as const;

/** In per cent. A printer that is further out than this is fitting the page to its margins. */
export const SCALES = { min: 97, max: 103 } as const;
