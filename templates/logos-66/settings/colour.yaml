# yaml-language-server: $schema=../../../schemas/card-template.schema.json
# Laid over cards.yaml when deck.yaml gives a `colour`. That is `chosen` here, and `deep` is a dark shade of it.

colours:
  house: chosen
  lettering: { readable: [ivory, white, deep], on: house }
  highlight: { readable: [amber, white, deep], on: house }
  weave: { mix: house, with: lettering, share: 14% }

savingColours:
  lettering: { readable: [house], on: white }
  highlight: lettering

look:
  accent: highlight
