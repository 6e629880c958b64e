# The words that a player sees in a verse-cards deck, beside those of templates/locales/en.yaml.

# On the cards.
cards:

# On the box.
box:

# On the site.
site:
