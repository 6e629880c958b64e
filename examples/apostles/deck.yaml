# yaml-language-server: $schema=../../schemas/deck.schema.json
#
# A deck of your own design, to copy and change: `versedeck init my-deck --from apostles`. The cards are in cards.yaml,
# and their look is in templates/cards.yaml.

format: 1
kind: custom
title: The Twelve
subtitle: The apostles of Jesus
blurb: Twelve cards, with what Scripture tells of each apostle and the emblem that tradition gave him.
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow, in any translation

fields:
  name: text
  known_as: text
  place: number # in the list of Matthew 10:2-4
  story: text
  passage: verse
  # The template has a colour for each of these, and a drawing for each emblem.
  shade: [blue, wine, green, purple]
  emblem: [keys, saltire, shell, cup, loaves, figs, square, purses, saw, ship, fish, axe]
