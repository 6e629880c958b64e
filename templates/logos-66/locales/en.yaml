# The words that a player sees in a logos-66 deck, beside those of templates/locales/en.yaml.
# Any message but those of `cards` may use {wild}, {solaScriptura} and {persecution}, the names of those cards.

# On the cards.
cards:
  chapters: '{chapters, plural, one {# chapter} other {# chapters}}'
  # Under the number, on the spine.
  chaptersShort: ch.
  anyBook: Any book
  interruption: Interruption
  # The headings of the quick-reference card.
  books: The books
  chaptersHeading: Chapters

# Around the text of a rulebook, and in what its helpers write.
rulebook:
  extent: '{first} to {last} ({count, plural, one {# book} other {# books}})'
  difficulty: '{difficulty, select, easy {Easy} medium {Medium} other {Hard}}'
  wildAs: as {book}
  combination: '{need}.'
  extend: '{fits, select, true {{card} fits.} other {{card} does not fit.}}'

# On the site.
site:
  pages:
    objectives:
      title: Objectives
      tab: Objectives
      blurb: A and B, with their difficulty.
    books:
      title: The {count} Books
      tab: Books
      blurb: Order, category and chapters.
    tracker:
      title: Tracker
      tab: Tracker
      blurb: Each player’s objective and points.
    lay-down:
      title: Can I lay this down?
      tab: Lay down
      blurb: Tap your cards, and see.
  play:
    logos-66:
      title: Logos 66
      goal: Collect the books that your objective asks for. Be first through all five.
      settings:
        group:
          label: Objectives
          choice: Objectives {choice}
        learning:
          label: Learning Mode
          note: Say the books aloud as you lay them down.
        scoring:
          label: Scoring Mode
          note: Points settle a close finish. Fewer is better.
      steps:
        draw:
          prompt: Draw a card.
          tip: Your objective is on the table, with a gap for each card that you lack.
        collect:
          prompt: Discard one card.
          tip: Keep the ticked cards for your objective. A run is books in order, and a {wild} can be any book.
        layDown:
          prompt: You can lay down!
          tip: Lay down the ticked cards, or choose others. Next round, you have your next objective.
        discard:
          prompt: Discard to end your turn.
          tip: On later turns you can add to anyone’s cards. The round ends when a hand is empty.
        add:
          prompt: Add a card, or discard.
          tip: The ticked cards fit on the table. Empty your hand to end the round.
      progress: 'Round {round}{mine, select, true { · {objective}} other {}}'
      standing: >-
        {cards, plural, one {# card} other {# cards}}{scoring, select, true {, {points} pt} other {}}
      about: Book {place}, {sets}, {chapters, plural, one {# chapter} other {# chapters}}.
      piles: '{barred, select, true {{persecution}: no {wild}} other {The piles}}'
      pile: '{count} to draw'
      discards: Discards
      need: '{met, select, true {You have} other {You need}} {need}'
      missing: 'Missing: {books}'
      moreOf: '{count} more: {books}'
      more: '{count} more to find'
      combination: '{number} · {name}'
      hand: Your hand
      draw: '{from, select, pile {Draw} other {Take the discard}}'
      layDown: Lay down
      short: >-
        {chosen, select, true {The cards that you chose are} other {Your hand is}}
        {count, plural, one {# card} other {# cards}} short of your objective.
      wildAs: '{wild} as {books}'
      add: Add here
      addCard: Add
      pickToAdd: Choose a ticked card. The others fit nowhere.
      discard: Discard
      pickToDiscard: Tap the one card that you want to discard.
      swap: Swap a card
      withWhom: Swap a card with whom?
      give: Give {name} a card. You take one unseen.
      whichBook: Which book does the {wild} stand for?
      whichCombination: Add it to which combination?
      chapters: '{name} ({chapters})'
      quiz:
        title: '{you, select, true {Say} other {{name}, say}} the answers aloud.'
        note: Then tap each question to check.
      roundOver: Round {round} is over.
      outcome: >-
        {advanced, select, true {Objective completed} other {The same objective again}}.
        {cards, plural, =0 {Went out} one {# card left} other {# cards left}}{scoring, select,
        true {: {points, plural, one {# point} other {# points}}} other {}}.
  lay-down:
    objective: Objective
    persecution: '{persecution}'
    persecutionNote: No {wild} may be played.
    prompt: Tap your cards.
    'yes': Yes, lay it down.
    fromCategory: '{count} from {category}'
    ofBooks: '{count, plural, =1 {{books}} other {# more of {books}}}'
    run: '{first}–{last}'
    forRuns: '{count} more, for {runs}'
    onlyWilds: '{count, plural, one {a {wild}} other {# {wild}s}}, since you hold every copy'
    otherwise: 'Arranged another way, {books} would also {missing, plural, =1 {do} other {help}}.'
    chose: Objective {id}
    missing: 'Missing: {cards}.'
    wildAs: '{short} as'
    holding: >-
      Your {count, plural, one {# card} other {# cards}}{full, select, true {, a full hand} other {}}. Tap
      one to take it out.
    remove: Remove {short} ({name})
    notYet: >-
      Not yet: {count, plural, one {# card} other {# cards}} short{barred, select, true {, with no
      {wild}s} other {}}.
  tracker:
    group: Objectives {name}
    objectives: Objectives
    scoring: Scoring Mode
    scoringNote: Fewer points is better.
    oneOut: Only one player can go out.
    out: Out
    askCardsLeft: How many cards does {name} still hold?
    points: '{points, plural, one {# point} other {# points}}'
    completed: '{completed} of {count} objectives completed'
    playerLaidDown: '{name} laid down {ordinal}'
    laidDown: Laid down
    cardsLeft: Cards that {name} still holds
    round: Round {number}.
    prompt: Mark each player as they lay down.
    won: >-
      Objective {objective}, completed in round {round}{count, plural, =0 {} other {, and ahead of
      {rivals} on the tie-break}}.
    endRound: End round {number}
    marked: '{name} {on, select, true {laid down} other {did not lay down}}'
    held: '{name} {count, plural, =0 {went out} one {holds # card} other {holds # cards}}'
    order: Order of laying down, which can settle a tie
    earlier: Earlier
    before: '{name} before {other}'
    askEmpty:
      question: Did nobody lay down?
      detail: >-
        Everyone keeps their objective{points, plural, =0 {} one {, and takes # point} other {, and takes # points}}.
      action: End the round
    played: Rounds played. Tap one to correct it.
    roundName: Round {number}
    summary: '{count, plural, =0 {Nobody laid down.} other {Laid down: {players}.}}'
    withCards: '{name} ({count, plural, =0 {out} other {# left}})'
    afterTheEnd: 'Not counted: the game was already won.'
    opened: Open round {number}
    correcting: Correcting round {number}.
    correctingNote: All totals follow.
    corrected: Done with round {number}
    remove: Remove this round
    askRemove:
      question: Remove round {number}?
      detail: Its marks will be cleared, and later rounds move up.
      action: Remove round {number}
  books:
    place: No.
    book: Book
    group: Group
    chapters: Chapters
  objectives:
    group: Objectives {name}
    groups: Groups
    difficulty: '{name, select, easy {easy} medium {medium} other {hard}}'

# What the rules say. `npm run messages` compiles this section into src/rules.
rules:
  needs:
    run: a run of {size}
    set: '{size, plural, =2 {a pair} other {a set of {size}}}'
    anyCategory: '{size, plural, one {# book} other {# books}} of any one category'
    group: '{size, plural, one {# book} other {# books}} from {group}'
    anyLength: '{size, plural, one {# book} other {# books}} of any length'
    exactly: >-
      {size, plural, one {# book} other {# books}} of
      {chapters, plural, one {# chapter} other {# chapters}}
    atLeast: >-
      {size, plural, one {# book} other {# books}} of
      {min, plural, one {# chapter} other {# chapters}} or more
    atMost: >-
      {size, plural, one {# book} other {# books}} of
      {max, plural, one {# chapter} other {# chapters}} or fewer
    between: >-
      {size, plural, one {# book} other {# books}} of
      {min} to {max, plural, one {# chapter} other {# chapters}}
  errors:
    phase:
      draw: A turn begins with a draw.
      play: You have drawn. Lay down or add cards if you can, then discard.
      discard: On the turn that you lay down, you discard and play nothing more.
      round-over: 'The round is over: deal the next.'
    firstTurnDraw: The face-up card may be taken only on the first turn of a round, and never if it is {persecution}.
    oneLaydown: You lay down only once a round.
    layDownFirst: You may add cards only after you have laid down.
    combinationCount: The objective asks for {asked, plural, one {# combination} other {# combinations}}, not {given}.
    emptyCombination: A combination cannot be empty.
    strayCombination: 'The objective asks for {needs}. It has no place for this combination: {books}.'
    bothNeeds: '{first} and {second}'
    doesNotFit: This began as {need}, and accepts {count, plural, =0 {nothing more} other {{books}}}.
    undeclaredWild: Each {wild} must be declared as a book.
    interruption: An Interruption Card ({card}) has no place in a combination.
    noWilds: No {wild} may be played while {persecution} lasts.
    mustSwap: '{solaScriptura} must be used when an opponent has laid down.'
    cannotSwap: '{solaScriptura} needs a card to give, and an opponent who has laid down this round.'
  # `whom` says whether the target of a swap is the reader, as `who` does for the player.
  logos66:
    declared: '{wild} as {book}'
    draw: '{from, select, discards {Take the face-up card} other {Draw a card}}.'
    layDown: Lay down {cards}.
    add: Add {card} to combination {to}.
    swap: Use {solaScriptura} to give {give} to {whom, select, you {you} other {{target}}}, and take a card unseen.
    turnedUp: '{card} is turned up.'
    took: '{who, select, you {You take} other {{player} takes}} the face-up card, {card}.'
    laidDown: '{who, select, you {You lay} other {{player} lays}} down “{objective}”: {cards}.'
    added: '{who, select, you {You add} other {{player} adds}} {card} to combination {to}.'
    swapped: >-
      {who, select, you {You give} other {{player} gives}} {gave} to {whom, select, you {you} other {{target}}},
      and {who, select, you {take} other {takes}} {took}.
    swappedUnseen: >-
      {who, select, you {You swap} other {{player} swaps}} a card with {whom, select, you {you} other {{target}}}.
    persecutionBegan: No {wild} may be played until {who, select, you {you move} other {{player} moves}} again.
    persecutionDealt: No {wild} may be played in this round.
    persecutionEnded: '{persecution}, which {who, select, you {you} other {{player}}} played, is over.'
    wentOut: '{who, select, you {You go} other {{player} goes}} out.'
    stalled: The round ends with nobody out.
    readNames: Name each book in combination {number}.
    stateChapters: Say how many chapters each book in combination {number} has.
    nameCategory: Name the category that unites combination {number}.
    advanced: >-
      {who, select, you {You complete your objective} many {{player} each complete an objective}
      other {{player} completes an objective}}.
    scored: >-
      {who, select, you {You get} other {{player} gets}}
      {points, plural, =0 {no points} one {# point} other {# points}}.
