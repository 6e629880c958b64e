# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  onGround: { readable: [sand, white, deep], on: house }
  # The title stands on the pattern, so that goes whichever way leaves it readable.
  lattice: { readable: [{ mix: house, with: onGround, share: 15% }, { mix: house, with: white, share: 30% }, { mix: house, with: black, share: 14% }], on: onGround }

look:
  accent: onGround
