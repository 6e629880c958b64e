# The words that a player sees, in decks of every kind. Each kind adds its own in templates/<kind>/locales/en.yaml.
# They are ICU messages: https://unicode-org.github.io/icu/userguide/format_parse/messages/
# To change one, put it under the same keys in your deck's templates/locales/en.yaml.

# In the margins of the printed sheets.
sheets:
  margin:
    front: '{title} · sheet {sheet} of {sheets} · fronts'
    back: '{title} · sheet {sheet} of {sheets} · backs'
    fold: '{title} · sheet {sheet} of {sheets} · fold on the dashes'
    box: '{title} · box · sheet {sheet} of {sheets}'
  ruler: '{count} {unit} at 100%'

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

# On the proof, which shows every front beside its back.
proof:
  title: '{title}: proof'
  heading: 'Proof · {title} · page {page} of {pages}'
  purpose: To read over, not to cut. Each front is beside its back, at {scale, number, percent} of its size.
  card: '{label} · {copies, plural, one {# copy} other {# copies}}'
  reference: '{label} · quick reference · {copies, plural, one {# copy} other {# copies}}'

# On the box.
box:
  # On the front. The second is for a deck that takes several boxes.
  cards: '{count, plural, one {# card} other {# cards}}'
  numbered: Box {box} of {boxes} · {count, plural, one {# card} other {# cards}}
  # On the back. Without a QR code, the lines are set in a row.
  contents: |-
    {cards, plural, one {# card} other {# cards}}{references, plural, =0 {} one {
    # reference card} other {
    # reference cards}}
  glue: glue
  instructions: |-
    For {count, plural, one {# card} other {# cards}}, in a stack up to {height} mm high.
    1. Score the dashed lines. Cut the solid line.
    2. Fold every dashed line away from you.
    3. {halves, select, true {Glue each long flap inside the other half.} other {Glue the long flap inside the far side.}}
    4. Fold in the lower flaps. Glue the base shut.

# For a translation that asks for credit: on its card, and on a box that is too small for its notice.
notice:
  heading: About the Scripture
  elsewhere: The notice for the Scripture is on a card inside.
  # Until deck.yaml has a `notice`, which is the place for a deck's own.
  unstated: Scripture is from {translation}.

# On the sheet that measures a printer. It belongs to no deck, so no deck changes these.
calibration:
  title: Printer calibration
  front: Calibration · page 1 · front
  back: Calibration · page 2 · back
  dot: 'Dot here:'
  ruler: 'Ruler {axis}: {length} mm'
  stock:
    title: Test page for {stock}
    cell: '{side, select, front {Front} other {Back}} {number}'
  # A heading, then paragraphs. Words between asterisks are bold.
  sections:
    print: |-
      Calibration sheet

      Print at 100% (“Actual size”), on the card and from the tray that you will use for the deck.

      Heavy card may print short. Measure rulers X and Y from end to end, in millimetres. They give your *scale*.

      X = ________  Y = ________
    duplex: |-
      If your printer turns the sheet

      Print both pages, two-sided. Then follow the steps on the other side.
    manual: |-
      If you turn it yourself

      Pencil a tick on the top sheet in the tray, at the end that goes in first. Print page 1 alone.

      Put it back, *ticked end first*.

      Tick on this side? *Printed side down.*
      Tick on the other? *Printed side up.*

      Now print page 2 alone.
    # A printed stack has its first sheet at the bottom until it is turned over, whichever page a printer starts with.
    order: |-
      Then, for a whole deck

      Put the whole stack of fronts back just as you did this sheet. Did you turn the sheet over on its way from the output tray?

      Yes, I turned it over:
      *--back-order same*

      No, the same side stayed up:
      *--back-order reversed*
    light: |-
      1. Hold it to the light

      Face this side, with these words upright. Put a lamp or a torch behind the sheet, so that a long cross and a black dot show through.

      The dot is at one of the two rings. The words beside that ring give your *flip*.

      Card too thick to see through? Prick both ends of each line with a pin, and rule between the holes on this side.
    x: |-
      2. Read X

      The upright line of the cross passes through the steps of scale X. Find the one step that it runs along, and write down its number, *with any minus sign*.

      X = ____________
    y: |-
      3. Read Y

      The level line passes through scale Y. Again, find the one step that it runs along, and write down its number.

      Y = ____________
    # No-break spaces keep each equation, and the last flag, on one line.
    save: |-
      4. Save your answers

      Type them just as you read them. For X = −1.5 and Y = 2, with the dot at the top, type on one line:

      *versedeck calibrate --save*
      *--offset=-1.5,2 --flip long*

      Add the lengths of rulers X and Y on page 1, as in *--scale 150,198.5*

      If you turn the sheets yourself, add *--layout manual* and your back order.
  studio:
    flip: '{flip, select, long {long edge} other {short edge}}'
    order: |-
      Then, for a whole deck

      Put the whole stack of fronts back just as you did this sheet. Note whether you *turned the sheet over* on its way from the output tray.
    save: |-
      4. Save your answers

      In the studio, open *Print*, then *Calibrate*. Type X and Y just as you read them, and the lengths of the rulers on page 1.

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
  # For a noun that is given no plural. {ending} is its last letter.
  plural: '{ending, select, s {{one}es} x {{one}es} other {{one}s}}'
  thousands: '{number, number}'
  # {gender} is masculine, feminine or neuter, for the languages whose numbers agree.
  spell: >-
    {gender, select, other {{number, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight}
    =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} other {#}}}}
  ordinal: >-
    {gender, select, other {{number, selectordinal, =1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth} =6 {sixth} =7 {seventh}
    =8 {eighth} =9 {ninth} =10 {tenth} one {#st} two {#nd} few {#rd} other {#th}}}}
  range: '{from}–{to}'
  # Between the items of a list, and before its last.
  separator: ', '
  and: and

# On the site.
site:
  frame:
    title: Table companion
    home: Home
    welcome: Games to play, their rules and a referee. Choose a deck.
    allDecks: All decks
    offline: Saved on this device, for use offline.
    tabs: Pages
    contents: Contents
    needsScript: This tool needs JavaScript. The rules and the reference pages work without it.
  pages:
    play:
      title: Play
      tab: Play
      blurb: Against bots, or pass the phone round.
    rules:
      title: Rules
      tab: Rules
      blurb: The whole rulebook.
    practice:
      title: Practice
      tab: Practice
      blurb: Learn the verses on your own.
    verses:
      title: Verses
      tab: Verses
      blurb: Every card, with its reference.
  play:
    tooFew: Spoken Word needs {needed} cards, and this deck has {count}.
    noGame: This deck has rules of its own, which the phone does not know. Play it with the printed cards.
    firstCards: This deck has {count, number} cards. The game is dealt from the first {used, number}.
    lobby:
      players: '{fixed, select, true {{minPlayers} sides} other {{minPlayers} to {maxPlayers} players}}'
      chairs: Who is playing? People share this phone.
      sitter: Who plays seat {number}
      sitters:
        person: Person
        beginner: Easy bot
        good: Good bot
        expert: Expert bot
      back: Games
      deal: Deal
    table:
      bot: Bot {number}
      you: You
      menu: Menu
      log: The game so far
      help: How to play
      controls: >-
        Hold a card, or use Enlarge, to read it. With a keyboard, the arrows move along the cards, Space chooses one,
        and Z enlarges it.
      rules: All the rules
      home: Carry on later
      leave:
        question: End this game?
        detail: It is not finished, and will be lost.
        action: End the game
      felt: The table
      marks:
        good: Ticked.
        bad: Crossed.
        new: Just drawn.
      news: What has just happened
      waiting: '{name} is playing…'
      pass: Pass the phone to {name}.
      claim: I am {name}
      hidden: The hand is hidden.
      addressed: '{name}: {prompt}'
      hint: Hint
      hinted: 'Hint: {hint}'
      skip: Skip
      enlarge: Enlarge
      pick: Choose this card
      previous: Previous card
      next: Next card
      close: Close
      answer: Answer
      seconds: '{seconds} s'
      lastCall: '{seconds} seconds left.'
      carryOn: Continue
      again: Play again
      cannotGoOn: This game cannot go on
      deckChanged: The deck has been changed since the cards were dealt.
      damaged: What was saved of it cannot be read.
    # Each game has a `title`, a `goal`, its `settings`, and `steps`, whose tips teach a first game.
    spoken-word:
      title: Spoken Word
      goal: Name the book that a verse comes from, and win its card.
      settings:
        exact:
          label: A harder game
          note: Give the chapter and the verse too.
        untimed:
          label: No clock
          note: Take as long as you like to answer.
        teams:
          label: Teams
          note: Each side is a team, and has more cards.
        cards:
          label: Cards for each side
          choice: '{choice} cards for each side'
        scoring:
          label: A card won is worth
          choice: '{choice, select, cards {One point} other {Its number}}'
      steps:
        ask:
          prompt: Choose a verse to ask.
          tip: Pick a hard one. If they cannot name its book, the card is yours.
        answer:
          prompt: Which book is this from?
          tip: A right answer wins you the card.
        answerExactly:
          prompt: Where exactly is this verse?
          tip: In the harder game, it takes the book, chapter and verse to win the card.
      progress: Card {number} of {count}
      points: '{count, plural, one {point} other {points}}'
      pile: 'Won by {you, select, true {you} other {{name}}}'
      hand: Your cards
      ask: Ask this verse
      asked: You asked
      pickFirst: Tap the card that you want to ask.
      field: '{exact, select, true {Book, chapter and verse} other {Book}}'
      giveUp: I don’t know
      oneOf: It is in {books}.
      verdict: '{correct, select, true {Right!} other {{yours, select, true {The card is yours!} other {It is {card}.}}}}'
  tool:
    unsaved: This browser is not saving anything. Keep this page open, or what you have done here will be lost.
    homeScreen:
      advice: >-
        Safari may forget what is saved here after a week away. To prevent that, tap Share and then Add to Home Screen.
        It starts afresh there, so do it soon.
      done: Got it
    list:
      separator: ', '
      and: '{others} and {last}'
      or: '{others} or {last}'
    oneLess: One less for {name}
    score: Score of {name}
    oneMore: One more for {name}
    newGame: New game
    askNewGame:
      question: Leave this game?
      detail: Its scores will be cleared.
      action: Start a new game
    cancel: Cancel
    clear: Clear
    undo: Undo
    redo: Redo
    ofStep: '{name}: {step}'
    undone: 'Undone: {step}'
    redone: 'Redone: {step}'
    added: '{name} added'
    removed: '{name} taken out'
    switched: '{name} {on, select, true {on} other {off}}'
    ordinal: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}'
  players:
    heading: Players
    add: Add a player
    start: Start the game
    unnamed: Player {number}
    nameOf: Name of player {number}
    remove: Remove {name}
    wins: '{name} wins'
  practice:
    groups:
      finding: Find the reference
      saying: Say the verse
    modes:
      choose: Choose
      book: Book
      exact: Reference
      hidden: Hidden words
      letters: First letters
      recite: Recite
    set: New verses from
    category: Category
    allCategories: All categories
    loading: Loading…
    notLoaded: These verses could not be loaded. Go online, and reload the page.
    number: '{count, number}'
    piles:
      due: Due
      learning: Learning
      known: Known
    aboutPiles:
      due: It is time to go over these again.
      learning: These come back within a few days.
      known: These can rest for a week or more.
    started: '{started, number} of {count, plural, one {# verse} other {# verses}} started'
    wait: '{days, plural, =0 {today} =1 {tomorrow} other {in # days}}'
    showMore: Show more
    back: Back to practice
    today: >-
      {reviews, plural, =0 {{fresh, plural, one {# new verse} other {# new verses}} for today.}
      other {# to go over{fresh, plural, =0 {} other { and # new}}.}}
    nothingDue: 'Done for today. Come back {days, plural, =1 {tomorrow} other {in # days}}.'
    start: Start
    anyway: Practise anyway
    learnMore: Learn {count} more
    reworded: >-
      {count, plural, one {The words of # verse have changed in this deck, so it is due again.}
      other {The words of # verses have changed in this deck, so they are due again.}}
    gone: >-
      {count, plural, one {# verse that you practised is not in this deck. Its progress is kept.}
      other {# verses that you practised are not in this deck. Their progress is kept.}}
    beyondChoosing: To make a verse known, type its reference or say it. Choosing is not enough.
    stop: Stop for now
    progress: '{place} of {count} · {known} right'
    step: answer {place}
    askExact: Book, chapter and verse
    askBook: Which book?
    giveUp: Tell me
    check: Check
    verdict: '{right, select, true {Right, it is {reference}.} other {No, it is {reference}.}}'
    next: Next
    stages:
      read: A new verse. Read it aloud.
      say: Say it aloud.
      judge: Did you know it?
    hide: Now try it
    blank: blank
    oneWord: One word
    show: Show the verse
    notYet: Not yet
    knewIt: I knew it
    score: '{known} of {count}'
    missed: '{count, plural, =0 {Every one right.} one {# verse still to learn.} other {# verses still to learn.}}'
    retry: Try the missed ones
    done: Done
    learners:
      who: Who is practising
      unnamed: Learner {number}
      manage: Names and files
      name: Name
      kept: >-
        {count, plural, =0 {No verses practised yet.}
        one {# verse practised, and kept on this device only. A file keeps it safe, or takes it to another.}
        other {# verses practised, and kept on this device only. A file keeps them safe, or takes them to another.}}
      save: Save to a file
      add: Add a learner
      action: Remove
      question: Remove {name}?
      detail: >-
        {count, plural, =0 {There is no progress to lose.} one {The progress on # verse will be lost, unless it is in a file.}
        other {The progress on # verses will be lost, unless it is in a file.}}
    file:
      open: Open a saved file
      heading: Progress of {name}
      unnamed: Saved progress
      holds: >-
        This file has answers to {count, plural, one {# verse} other {# verses}}. Adding them takes nothing away.
      target: Add them to
      newLearner: A new learner
      add: Add the progress
      added: >-
        {count, plural, =0 {Everything in that file was here already.} one {Progress on # verse was added.}
        other {Progress on # verses was added.}}
      unsaved: This browser did not save the progress. Keep the file, and try again.
      refused: '{cause} Nothing was changed.'
    faults:
      huge: “{file}” is over {most} MB, which is too large for a file of progress.
      unreadable: “{file}” could not be read. Copy it to this device, and try again.
      foreign: “{file}” is not a file of progress. Choose one that was saved from this page.
      encoding: “{file}” was saved again by a program that changed its letters. Use the first copy, or save it as UTF-8.
      broken: “{file}” is cut short, or another program has changed it. Use the first copy, or save a new one.
      damaged: “{file}” is damaged at “{place}”. Use another copy, or save a new one.
      newer: “{file}” comes from a newer version of this site. Go online, and reload the page.
      empty: “{file}” has no progress in it.
      otherDeck: “{file}” is for the deck “{other}”, and has none of these verses. Open it in that deck.
    clock:
      behind: This device says that today is {today}, but there are answers from {latest}. Check its date.
      trust: The date is right
      question: Is today {today}?
      detail: Answers with a later date will count as given today.
      action: Move them to today
    earlier:
      run: 'An earlier run ({mode}): {answered} of {count} answered, {known} right.'
      carryOn: Carry on
    askDrop:
      action: Drop the run
      question: Drop this run?
      detail: Its place and its score will be lost. Verses that have a day to come back keep it.
  verses:
    allPages: All {count} pages
    more: More verses
    previous: Previous
    first: First page
    next: Next
    page: Verses, {number} of {count}
    range: '{first} to {last}'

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
    deckDiffers: This game was dealt from another deck, or from this one before it was changed.
    spokenWord:
      askFirst: 'There is nothing to answer: it is your turn to ask.'
      answerFirst: 'The sides ask in turn: answer before you ask.'
  # Moves and events in words. `who` is `you` for the reader, `many` for several players, and otherwise `other`.
  describe:
    player: Player {number}
    namesake: '{name} ({number})'
    you: You
    and: '{first} and {last}'
    result: '{who, select, you {You win} many {{player} share the win} other {{player} wins}}.'
    deal: Deal the next round.
    discard: Discard {card}.
    round: Round {round} is dealt.
    starts: '{who, select, you {You start} other {{player} starts}}.'
    drew: '{who, select, you {You draw} other {{player} draws}} {cards}.'
    drewUnseen: '{who, select, you {You draw} other {{player} draws}} {count, plural, one {a card} other {# cards}}.'
    discarded: '{who, select, you {You discard} other {{player} discards}} {card}.'
    reshuffled: The discards are shuffled to make a new pile.
  spokenWord:
    ask: Read out {card}.
    answer: Answer “{answer}”.
    timeOut: Give no answer.
    asked: '{who, select, you {You read} other {{player} reads}} out {card}.'
    askedUnseen: '{who, select, you {You read} other {{player} reads}} out a verse.'
    answered: >-
      {who, select, you {You answer} other {{player} answers}} “{answer}”,
      which is {correct, select, true {right} other {wrong}}.
    timedOut: '{who, select, you {You give} other {{player} gives}} no answer.'
    kept: '{who, select, you {You win} other {{player} wins}} the card, {card}.'
  # An answer that cannot be read. `count` is how many suggestions there are.
  answers:
    book: >-
      {count, plural, =0 {That is not the name of a book. Check the spelling.} =1 {Did you mean {suggestion}?}
      other {That could be more than one book. Which do you mean?}}
    numbers: '{count, plural, =1 {Did you mean {suggestion}?} other {Write the chapter, a colon, then the verse.}}'
    incomplete: Give the chapter and the verse as well as the book.
