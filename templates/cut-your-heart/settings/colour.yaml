# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  # The five sorts of card share their gilt lettering, so the hearts take a shade on which that reads.
  wine: { readable: [chosen], on: { mix: gold, with: black, share: 12% } }

look:
  accent: { readable: [gold, white, deep], on: house }
