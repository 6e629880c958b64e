# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  sand: { readable: ['#ecd9a5', white, deep], on: house }
  # Titles stand on the pattern, so it goes whichever way leaves them readable.
  sprigs: { readable: [{ mix: house, with: sand, share: 14% }, { mix: house, with: white, share: 30% }, { mix: house, with: black, share: 14% }], on: sand }

savingColours:
  onGround: { readable: [house], on: white }
