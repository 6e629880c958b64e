# The words that a player sees in a cut-your-heart deck, beside those of templates/locales/en.yaml.
# Any message but those of `cards` may use {sun} and {moon}, the names of those cards.

# On the cards.
cards:
  heart: Heart
  sword: Sword
  gold: Gold
  tieBreaker: Tie-Breaker
  guide: Counsel Guide
  goldWorth: 'Defeats any heart · {points, plural, one {# point} other {# points}}'
  guidePart: '{part} of {parts}'
  guideNext: 'Continues with {next}'
  guidePrevious: 'Continued from {previous}'
  # The rulebook and the site say these too.
  care:
    title: A word of care
    passHeading: Pass a heart by
    pass: >-
      Someone here may be living through despair, shame or bitterness. Say at the start that anyone may have a heart set
      aside, without saying why. Nobody scores for it.
    listenHeading: Listen
    listen: >-
      If someone opens up, stop the game and listen. Do not press, blame or hurry to a verse. It is no sin to suffer, and
      forgiving never means hiding harm or putting up with it.
    helpHeading: Seek help
    help: >-
      Sadness or fear that lasts needs a doctor or counsellor, as well as prayer. If you hear of abuse, self-harm or a wish
      to die, do not promise secrecy. Stay with them, and call a crisis line or child protection today. If anyone is in
      danger, call the emergency number. If you are a child, tell an adult you trust.

# What a card is called where its picture is not enough: in Tabletop Simulator, and to a screen reader.
labels:
  gold: 'Gold: {reference}'
  guide: 'Counsel Guide: {heart} {part}'

# Around the text of a rulebook, and in what its helpers write.
rulebook:
  heart: The heart
  points: "{count, plural, =0 {No point} one {#\u00a0point} other {#\u00a0points}}"

# On the site.
site:
  pages:
    counsel:
      title: The Counsel
      tab: Counsel
      blurb: The rulings, and the tally.
    guide:
      title: Counsel Guide
      tab: Guide
      blurb: Each heart’s swords, and why.
  play:
    cut-your-heart:
      title: Cut Your Heart
      goal: Your swords are verses. Play those that answer each heart. The phone is The Counsel, and judges.
      care: Anyone may have a heart set aside, without saying why. It is in the game’s menu.
      settings:
        mode:
          label: Mode
          choice: '{choice, select, competition {Competition} other {Discussion: open hands}}'
        hearts:
          label: Hearts to overcome
          choice: '{choice, plural, one {# heart} other {# hearts}}'
        missPenalty:
          label: Misses cost a point
          note: So that it does not pay to play every sword.
        goldAfterMisses:
          label: Gold after misses
          note: Whenever no sword applies, and not only when all pass.
      steps:
        answer:
          prompt: Which swords answer this heart?
          tip: Swipe along your verses, and tap those that do. Each scores a point. First, you may redraw one.
        answerRedrawn:
          prompt: Now play your swords, or pass.
          tip: If everyone passes, whoever draws the {sun} plays a Gold Card.
      progress: Heart {number} of {count}
      points: '{count, plural, one {point} other {points}}'
      played: 'Played by {you, select, true {you} other {{name}}}'
      holds: Held by {name}
      hand: Your swords
      redraw: Redraw
      setAside: Set this heart aside
      pickOne: Choose just one sword to discard. You then draw another.
      play: '{count, plural, =0 {Pass} one {Play # sword} other {Play # swords}}'
      rulings: The Counsel rules
      ruled: '{heart} is defeated.'
      ruling: '{name}: {sword} ({points})'
      miss: The Counsel Guide does not list it for this heart.
      gold: 'Gold for {you, select, true {you} other {{name}}} ({points})'
      whyGold: No sword answered it, so whoever drew the {sun} plays a Gold Card.
      goldDraw: The draw for Gold
      tieDraw: The draw that breaks the tie
  counsel:
    swords: Swords
    search: Look a sword up
    searchExample: A sword’s reference or words
    clearSearch: Clear the search
    notListed: The Counsel Guide does not list this sword for this heart.
    anotherSword: Another sword
    found: '{count, plural, =0 {No sword matches that.} one {# sword found.} other {# swords found.}}'
    ruling: '{answers, select, true {It answers {heart}.} other {It does not answer {heart}.}}'
    whoPlayed: Who played it? ({points})
    won: With {points, plural, one {# point} other {# points}}{byLot, select, true {, and the {sun}} other {}}.
    tie: A tie
    tied: >-
      {names} have {points, plural, one {# point} other {# points}} each. Deal them the {sun} and {moons,
      plural, one {# {moon} card} other {# {moon} cards}}: the {sun} wins.
    intro: You are The Counsel. Name the others, or leave them as numbers.
    missPenalty: Misses cost a point
    missPenaltyNote: A house option for Competition Mode. Without it, throwing swords away as misses pays.
    goldAfterMisses: Gold after misses too
    goldAfterMissesNote: A house option. A Gold Card settles any heart on which no sword applied.
    whichHeart: Which heart is face up?
    anotherHeart: Pick another heart
    nextHeart: Next heart
    tally: Tally
    forGold: a Gold Card
    forCorrection: a correction
    end: End the game
    playOn: Play on
    allPassed: All passed
    noneApplied: None applied
    lots: Draw lots for a Gold Card
    goldHint: >-
      Deal the {sun} and {moons, plural, one {# {moon} card} other {# {moon} cards}}, one each. The {sun} plays a Gold
      Card, which defeats the heart for {points, plural, one {# point} other {# points}}.
    whoDrew: Who drew the {sun}?
    drew: '{name} drew the {sun}'
    backToSwords: Back to the swords
    award: '{name} {points} for {cause}'
    scored: '{count, plural, one {# card} other {# cards}} scored on this heart'
    takeBack: Take back {award}
    alreadyCounted: Already counted for {name}. Did someone else play it?
    settledByGold: A Gold Card settled this heart. Take it back before a sword scores.
    turnedUp: '{name}, face up'
    lookedUp: Look up {reference}
    reopenHint: Tap a crossed-out heart to correct its points.
    passBy: Set aside
    passedBy: '{name}, set aside'
    putBack: Put back
    wasPutBack: '{name}, back in the game'
    defeated: '{name}, defeated'
  guide:
    intro: For The Counsel’s eyes only, while a game lasts. Open a heart to see the swords that answer it.
    swords: '{count, plural, one {# sword} other {# swords}}'

# What the rules say. `npm run messages` compiles this section into src/rules.
rules:
  errors:
    oneRedraw: You may discard and draw only once a turn.
    playOrPass: Play one Sword Card or more, or pass.
  cutYourHeart:
    redraw: Discard {card} and draw another.
    play: Play {cards}.
    pass: Pass.
    setAside: Set this heart aside.
    heartSetAside: '{heart} is set aside, and nobody scores for it.'
    heartRevealed: The Counsel turns up {heart}.
    discardedUnseen: '{who, select, you {You discard} other {{player} discards}} a card.'
    played: '{who, select, you {You play} other {{player} plays}} {cards}.'
    passed: '{who, select, you {You pass} other {{player} passes}}.'
    unanswered: Nobody plays a sword against {heart}.
    applied: >-
      {card} applies to {heart}: {who, select, you {you score} other {{player} scores}}
      {points, plural, one {# point} other {# points}}.
    missed: >-
      {card} does not apply to {heart}: {points, plural,
      =0 {{who, select, you {you score} other {{player} scores}} nothing}
      one {{who, select, you {you lose} other {{player} loses}} # point}
      other {{who, select, you {you lose} other {{player} loses}} # points}}.
    goldPlayed: >-
      {who, select, you {You draw the {sun} and play} other {{player} draws the {sun} and plays}} a Gold Card, {card},
      for {points, plural, one {# point} other {# points}}.
    tied: '{player} are tied.'
    tieBroken: '{who, select, you {You draw} other {{player} draws}} the {sun}.'
