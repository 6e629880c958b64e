# The words that a player sees, in decks of every kind. Each kind adds its own in templates/<kind>/locales/en.yaml.
# They are ICU messages: https://unicode-org.github.io/icu/userguide/format_parse/messages/
# To change one, put it under the same keys in your deck's templates/locales/en.yaml.

# On the cards.
cards:

# In the margins of the printed sheets.
sheets:

# The names of the PDFs, which a viewer shows as their titles, and which head the margins of the sheets.
files:
  sheets: >-
    {title}: {part, select, chosen {chosen cards} reprint {reprint} reference {quick reference}
    other {cards}}{side, select, fronts {, fronts} backs {, backs} other {}}
  margin: >-
    {part, select, chosen {{title} · chosen cards} reprint {{title} · reprint}
    reference {{title} · quick reference} other {{title}}}
  books:
    rulebook: '{title}: rules'
    booklet: '{title}: rules, as a booklet'
  box: '{title}: box'

# On the box.
box:

# Around the text of a rulebook, and in what its helpers write.
rulebook:
  contents: Contents
  notes: Notes
  boxes:
    house: House ruling
    note: Note
    example: Example
  # For those who cannot see the web page.
  cardBack: The back of a card
  table: 'Table {number}: {columns}'
  # \u00a0 is a space that no line end can part.
  count: "{count, plural, one {#\u00a0{one}} other {#\u00a0{many}}}"
  plural: '{one}s'
  thousands: '{number, number}'
  spell: >-
    {number, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight}
    =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} other {#}}
  ordinal: >-
    {number, selectordinal, =1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth} =6 {sixth} =7 {seventh}
    =8 {eighth} =9 {ninth} =10 {tenth} one {#st} two {#nd} few {#rd} other {#th}}
  range: '{from}–{to}'
  # Between the items of a list, and before its last.
  separator: ', '
  and: and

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
