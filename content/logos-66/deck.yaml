# yaml-language-server: $schema=../../schemas/deck.schema.json
format: 1
kind: logos-66
title: Logos 66
subtitle: New Testament
blurb: Collect the 27 books of the New Testament in runs, sets and families. Meet your objective, lay it down and be first to empty your hand. For two to six players.

# Every book belongs to one category, named in books.yaml.
categories:
  - { id: gospels, name: Gospels, colour: '#b3382c', symbol: fish }
  - { id: history, name: History, colour: '#b35c0c', symbol: flame }
  - { id: pauline, name: Pauline Epistles, colour: '#1f5f99', symbol: scroll }
  - { id: general, name: General Epistles, colour: '#27795a', symbol: anchor }
  - { id: prophecy, name: Prophecy, colour: '#6a3d94', symbol: crown }

# Named groups, which an objective may ask for just as it asks for a category.
groups:
  - { id: synoptics, name: Synoptics, colour: '#8a2a20', symbol: eye, books: [Matt, Mark, Luke] }
  - { id: prison, name: Prison, colour: '#3d4654', symbol: key, books: [Eph, Phil, Col, Phlm] }
  - { id: pastorals, name: Pastorals, colour: '#7a5a17', symbol: crook, books: [1Tim, 2Tim, Titus] }
  - { id: johannine, name: Johannine, colour: '#0f6b78', symbol: feather, books: [John, 1John, 2John, 3John, Rev] }

# In a text, a special card's id in braces stands for its name.
specials:
  - id: wild
    name: Wild Card
    colour: '#d9a521'
    text: Stands for any book. Name the book as you play it; the card stays that book until the round ends.
  - id: sola-scriptura
    name: Sola Scriptura
    colour: '#17505e'
    text: Discard to swap with an opponent who has laid down. Give a card you choose, and take one of theirs unseen.
  - id: persecution
    name: Persecution
    colour: '#7a1f2b'
    text: Discard to silence the {wild}s. Nobody may play one until your next turn. Those already on the table stay.

difficulties:
  easy: '#2e8540'
  medium: '#e0a800'
  hard: '#c62f2f'
