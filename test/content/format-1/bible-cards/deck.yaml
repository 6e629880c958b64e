kind: bible-cards
title: Bible Cards
subtitle: Three games, sixty-six books
translation: kjv

categories:
  - { id: promise, name: Promise, colour: "#1d4f91", symbol: star }
  - { id: faith, name: Faith, colour: "#2b7148", symbol: anchor }
  - { id: love, name: Love, colour: "#b5294e", symbol: heart }
  - { id: mercy, name: Mercy, colour: "#e3ac24", symbol: drop }
