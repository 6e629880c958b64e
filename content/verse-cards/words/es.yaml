# The Spanish of this deck's own words: by field, each English phrase with its translation. It is model-translated.
# `versedeck init` and `versedeck translate` put these in place of the English. A test holds the two together.

subtitle:
  Twelve to learn by heart: Doce versículos para memorizar

blurb:
  Read the reference, say the verse, then turn the card over. Carry a few each day until you know them all.:
    Lee la cita, di el versículo y voltea la carta. Lleva algunas contigo cada día hasta que las sepas todas.

name:
  Hope: Esperanza
  Trust: Confianza
  Love: Amor
