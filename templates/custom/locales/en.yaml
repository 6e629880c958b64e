# The words that only this kind of deck has. docs/messages.md explains this file.

site:
  pages:
    cards:
      title: Cards
      tab: Cards
      blurb: Every card, as it is printed.
  cards:
    page: Cards, {number} of {count}
    more: More cards
    front: The front of {card}
    back: The back of the cards
    backOf: The back of {card}
    backs: '{count, plural, one {The back} other {The backs}}'
    copies: '{count, plural, one {# copy} other {# copies}}'
    read: Read it
    'yes': 'Yes'
