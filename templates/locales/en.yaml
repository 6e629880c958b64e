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
