# yaml-language-server: $schema=../../schemas/deck.schema.json
#
# A small deck to copy and make your own: `versedeck init my-deck --from verse-cards`. The cards are in cards.yaml.

format: 1
kind: verse-cards
title: Memory Verses
subtitle: Twelve to learn by heart
blurb: Read the reference, say the verse, then turn the card over. Carry a few each day until you know them all.
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow, in any translation
back: reference # for flash cards; or plain, or category

# Keep the quotes round each colour.
categories:
  - { id: hope, name: Hope, colour: '#1d4f91', symbol: anchor }
  - { id: trust, name: Trust, colour: '#2b7148', symbol: shield }
  - { id: love, name: Love, colour: '#7a3d8f', symbol: heart }
