# The words that a player sees in a cut-your-heart deck, beside those of templates/locales/en.yaml.

# On the cards.
cards:
  heart: Heart
  sword: Sword
  gold: Gold
  tieBreaker: Tie-Breaker
  guide: Counsel Guide
  goldWorth: 'Defeats any heart · {points, plural, one {# point} other {# points}}'
  guidePart: '{part} of {parts}'

# On the box.
box:

# Around the text of a rulebook, and in what its helpers write.
rulebook:
  heart: The heart
  points: "{count, plural, =0 {No point} one {#\u00a0point} other {#\u00a0points}}"

# On the site.
site:

# What the rules say. `npm run messages` compiles this section into src/rules.
rules:
  errors:
    oneRedraw: You may discard and draw only once a turn.
    playOrPass: Play one Sword Card or more, or pass.
