# The words that a player sees in a bible-cards deck, beside those of templates/locales/en.yaml.
# Any message but those of `cards` may use {promise}, the name of the deck's highest category.

# On the cards.
cards:
  hands: Promise Hands
  higherHands: The higher hands, best first
  lowerHands: The lower hands, best first

# What a card is called where its picture is not enough: in Tabletop Simulator, and to a screen reader.
labels:
  hands: The hands

# Around the text of a rulebook, and in what its helpers write.
rulebook:
  chance: "{oneIn, plural, =0 {never} other {1\u00a0in\u00a0#}}"
  hand: '{rank}. {hand}'
  winningHand: The winning {hand}
  losingHand: The losing {hand}

# On the site.
site:
  pages:
    hands:
      title: Who wins?
      tab: Hands
      blurb: A referee for Promise Hands.
    ranks:
      title: The {count} hands
      tab: Ranks
      blurb: In order, with examples.
    clock:
      title: Spoken Word
      tab: Clock
      blurb: The {seconds}-second clock, and the score.
  play:
    promise-books:
      title: Promise Books
      goal: One card from each player makes a “book”. The highest takes it. Take the most books.
      settings:
        teams:
          label: Two teams
          note: Every other seat is a team-mate, and their books add up.
      steps:
        lead:
          prompt: Start the book with any card.
          tip: Your best cards come first. Any {promise} card beats all the rest, and then the number counts.
        follow:
          prompt: Play any card.
          tip: Beat the ticked card, or play low. {promise} cards beat the rest, then the higher number wins.
      progress: Book {number} of {count}
      books: '{count, plural, one {book} other {books}}'
      team: Team {number}
      empty: A new book
      ahead: '{you, select, true {You are} other {{name} is}} ahead'
      taken: 'Taken by {you, select, true {you} other {{name}}}'
      last: That was the last book.
      hand: Your hand
      play: Play a card
      playCard: Play {card}
      pickFirst: Tap the card that you want to play.
    promise-hands:
      title: Promise Hands
      goal: Improve your five cards, and show the best hand most often.
      settings:
        rounds:
          label: Rounds
          choice: '{choice} rounds'
      steps:
        exchange:
          prompt: Tap any cards to exchange.
          tip: You get new ones for them. Aim for a hand that is higher on the list.
        swap:
          prompt: Swap one card, or keep your hand.
          tip: Tap one of yours and one in the centre to see what they make. Then the best hand wins the round.
      progress: '{tieBreak, select, true {Deciding round} other {Round {round} of {rounds}}}'
      won: '{count, plural, one {round} other {rounds}}'
      sitsOut: sits out
      centre: The centre
      ladder: The hands, best first
      hand: Your hand
      becomes: '{same, select, true {Still {name}} other {{name} becomes {next}}}'
      exchange: '{count, plural, =0 {Keep all five} one {Exchange # card} other {Exchange # cards}}'
      keep: Keep
      swap: Swap
      pickBoth: Tap one card in your hand and one in the centre.
      roundWon: '{you, select, true {You win} other {{name} wins}} round {round}.'
  clock:
    timeUp: Time is up
    paused: Paused
    seconds: seconds
    reset: Reset
    pause: Pause
    carryOn: Carry on
    start: Start
    nextTurn: Next turn
    tapForSound: Tap for sound
    side: Side {number}
    sideInSentence: side {number}
  hands:
    category: Category
    add: Add a hand
    card: '{name} {number}{red, select, true {, red-letter} other {}}'
    remove: Remove {card}
    fill: Fill hand {number}
    hand: Hand {number}
    drop: Remove hand {number}
    behind: Behind hand {number}.
    result: Hand {number} wins with {hand}.
    prompt: Tap the cards of hand {number}.
  ranks:
    order: >-
      Highest first. A hand is the highest that it matches. Between two Lineages the top number decides,
      and between other equal hands the categories do, in this order:
    alias: or {name}

# What the rules say. `npm run messages` compiles this section into src/rules.
rules:
  # Lowest first. An alias may be empty.
  hands:
    simpleHand:
      name: Simple Hand
      alias: ''
      description: Five cards that make no other hand.
    onePromise:
      name: One {promise}
      alias: Solo
      description: One {promise} card.
    twoPromises:
      name: '{promise, select, Promise {Two Promises} other {Two {promise} Cards}}'
      alias: Duo
      description: Two {promise} cards.
    threePromises:
      name: '{promise, select, Promise {Three Promises} other {Three {promise} Cards}}'
      alias: Trio
      description: Three {promise} cards.
    fourPromises:
      name: '{promise, select, Promise {Four Promises} other {Four {promise} Cards}}'
      alias: Quartet
      description: Four {promise} cards.
    lineage:
      name: Lineage
      alias: ''
      description: Five consecutive numbers.
    harmony:
      name: Harmony
      alias: ''
      description: Five cards of one category.
    fullHand:
      name: Full Hand
      alias: ''
      description: Three of one number and two of another.
    fourNumbers:
      name: Four Numbers
      alias: Quad
      description: Four of one number.
    covenant:
      name: Covenant
      alias: '{promise, select, Promise {Five Promises} other {Five {promise} Cards}}'
      description: Five {promise} cards.
    harmonyLine:
      name: Harmony Line
      alias: ''
      description: Five consecutive numbers in one category.
    covenantLine:
      name: Covenant Line
      alias: ''
      description: Five {promise} cards with consecutive numbers.
    holyHand:
      name: Holy Hand
      alias: Blessed Hand
      description: Five red-letter cards.
    highHolyHand:
      name: High Holy Hand
      alias: Blessed Line
      description: Five red-letter cards with consecutive numbers.
  # Why one hand beats another, by the step that decides.
  reasons:
    rank: '{winner} beats {loser}.'
    lineage-number: 'Both hands are {hand}. The top number decides: {winner} beats {loser}.'
    lineage-categories: 'Both hands are {hand}. The numbers are level, so the category decides: {winner} beats {loser}.'
    defining-categories: 'Both hands are {hand}. The category decides: {winner} beats {loser}.'
    other-categories: 'Both hands are {hand}. The other cards decide, by category: {winner} beats {loser}.'
    defining-numbers: 'Both hands are {hand}. The categories are level, so the number decides: {winner} beats {loser}.'
    other-numbers: 'Both hands are {hand}. The other cards decide, by number: {winner} beats {loser}.'
    categories-by-number:
      'Both hands are {hand}. The numbers are level, so the category decides: {winner} beats {loser}.'
    same-cards: These are the same five cards.
  errors:
    promiseHands:
      phase:
        exchange: Each player exchanges cards first, even if none.
        swap: Each player now swaps one card with the centre, or keeps their hand.
        round-over: 'The round is over: deal the next.'
  promiseBooks:
    play: Play {card}.
    played: '{who, select, you {You play} other {{player} plays}} {card}.'
    bookWon: '{who, select, you {You take} other {{player} takes}} the book with {card}.'
  promiseHands:
    exchange: Exchange {count, plural, =0 {no cards} other {{cards}}}.
    swap: Swap {give} for {take}.
    keep: Keep your hand.
    tieBreak: '{player} are tied, and play a deciding round.'
    exchanged: '{who, select, you {You exchange} other {{player} exchanges}} {gave} for {drew}.'
    exchangedUnseen: >-
      {who, select, you {You exchange} other {{player} exchanges}}
      {count, plural, =0 {no cards} one {# card} other {# cards}}.
    centreDealt: '{cards} are turned up in the centre.'
    swapped: '{who, select, you {You swap} other {{player} swaps}} {gave} for {took}.'
    kept: '{who, select, you {You make} other {{player} makes}} no swap.'
    shown: '{who, select, you {You show} other {{player} shows}} {hand}.'
    roundWon: '{who, select, you {You win} other {{player} wins}} the round.'
