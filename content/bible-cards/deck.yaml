# yaml-language-server: $schema=../../schemas/deck.schema.json
#
# The deck's name and its four categories, highest first. Keep the quotes round each colour, and run
# `versedeck check` after a change. The cards are in cards.yaml; that list is this project's own, and model-labelled.

kind: bible-cards
title: Bible Cards
subtitle: Three games, sixty-six books
blurb: One verse from every book of the Bible. Name its book in Spoken Word, take the books in Promise Books, or build the best five cards in Promise Hands. For two to six players.
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow, in any translation

categories:
  - { id: promise, name: Promise, colour: '#1d4f91', symbol: star }
  - { id: faith, name: Faith, colour: '#2b7148', symbol: anchor }
  - { id: love, name: Love, colour: '#b5294e', symbol: heart }
  - { id: mercy, name: Mercy, colour: '#e3ac24', symbol: drop }
