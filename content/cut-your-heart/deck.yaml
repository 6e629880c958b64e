# yaml-language-server: $schema=../../schemas/deck.schema.json
#
# The deck's name, its motto and the words on the Sun and Moon cards. Run `versedeck check` after a change.
# The other cards are in hearts.yaml, swords.yaml and gold.yaml; those lists are this project's own, and model-labelled.

kind: cut-your-heart
title: Cut Your Heart
subtitle: A verse for every struggle
blurb: A heart is turned up, and with it a struggle. Answer it with the sword of Scripture, and hear The Counsel’s ruling. For three to seven players, one of them The Counsel.
translation: kjv # kjv, bsb, web or rv1909
numbering: kjv # whose verse numbers the references follow, in any translation
guide: two-sided # or one-sided, which takes more cards

motto:
  ref: Hebrews 4:12

tieBreakers:
  sun:
    name: Sun
    text: The light falls on you. Play a Gold Card now or, in the final tie-break, win the game.
  moon:
    name: Moon
    text: The light falls on another this time. Return this card to The Counsel.
