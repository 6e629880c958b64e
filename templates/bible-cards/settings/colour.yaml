# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  gilt: { readable: [gold, white, deep], on: house }
  lattice: { mix: house, with: gilt, share: 16% }

savingColours:
  gilt: { readable: [house], on: white }

look:
  accent: gilt
