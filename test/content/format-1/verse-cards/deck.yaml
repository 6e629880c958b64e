format: 1
kind: verse-cards
title: Every Field
subtitle: Of a deck of verses
blurb: For the back of the box.
translation: kjv
language: en-GB
notice: From the Authorised Version.
site: https://example.org/cards
back: category
inks:
  "#1D4F91": [100, 70, 0, 15]
categories:
  - { id: hope, name: Hope, colour: "#1D4F91" }
  - { id: love, name: Love, colour: "#a3c", symbol: heart }
