kind: cut-your-heart
title: Cut Your Heart
subtitle: A verse for every struggle
translation: kjv

motto:
  ref: Hebrews 4:12
  text: For the word of God is quick, and powerful, and sharper than any twoedged sword

tieBreakers:
  sun:
    name: Sun
    text: The light falls on you. Play a Gold Card now or, in the final tie-break, win the game.
  moon:
    name: Moon
    text: The light falls on another this time. Return this card to The Counsel.
