# The words that a player sees, in decks of every kind. Each kind adds its own in templates/<kind>/locales/en.yaml.
# They are ICU messages: https://unicode-org.github.io/icu/userguide/format_parse/messages/
# To change one, put it under the same keys in your deck's templates/locales/en.yaml.

# On the cards.
cards:

# In the margins of the printed sheets.
sheets:

# On the box.
box:

# Around the text of a rulebook, and in what its helpers write.
rulebook:

# On the site.
site:

# What the rules say. `npm run messages` compiles this section into src/rules.
rules:
  errors:
    gameOver: The game is over.
    notYourTurn: It is not your turn.
    notHeld: >-
      {holder, select,
      centre {There is no such card in the centre: {card}.}
      other {There is no such card in your hand: {card}.}}
    deckChanged: 'This game was dealt from another deck: this one has no card {card}.'
