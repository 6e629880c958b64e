# yaml-language-server: $schema=../../schemas/swords.schema.json
#
# The Sword Cards, in Bible order. Type a reference and the words are filled in for you. Add `text` only to print part
# of a verse: one unbroken run of its words, copied from `versedeck verse`. Run `versedeck check` after a change.
#
# `answers` is what the Counsel Guide prints, and The Counsel's ruling is final. Read the verse in its context, then
# list every heart, as hearts.yaml describes it, for which a thoughtful player could fairly play it. A reason must be
# true to the verse, never tell anyone to hide or put up with harm, and never blame someone who is hurting. Keep it to
# 56 characters, and put it in double quotes if it holds a colon.
#
# The verses, the mapping and the reasons are this project's own, and model-labelled.

- ref: Exodus 20:3
  answers:
    - heart: idolatry
      reason: God allows no rival a place beside him.
    - heart: greed
      reason: Money must not become a god beside him.

- ref: Exodus 20:16
  answers:
    - heart: deceit
      reason: God forbids false testimony.
    - heart: gossip
      reason: An untrue report wrongs the neighbour it is about.

- ref: Exodus 20:17
  answers:
    - heart: envy
      reason: What is your neighbour’s is not yours to crave.
    - heart: greed
      reason: God forbids even the wish to grasp another’s goods.
    - heart: lust
      reason: Desiring another’s spouse is forbidden by name.
    - heart: discontent
      reason: Stop measuring your lot by the house next door.

- ref: Leviticus 19:18
  answers:
    - heart: bitterness
      reason: Bearing a grudge is forbidden outright.
    - heart: hatred
      reason: Love for your neighbour takes the place of revenge.
    - heart: selfishness
      reason: Give your neighbour the care you give yourself.
    - heart: envy
      reason: Wish your neighbour the good you wish yourself.
    - heart: anger
      reason: Do not let your temper turn to revenge.
    - heart: gossip
      reason: Love guards a neighbour’s good name from idle talk.
    - heart: judging
      reason: Give your neighbour the fair hearing you would want.

- ref: Numbers 23:19
  answers:
    - heart: doubt
      reason: "God cannot lie: what he has said, he will do."
    - heart: despair
      reason: God has not changed his mind about blessing his people.
    - heart: impatience
      reason: "You can afford to wait: he will do what he has said."
    - heart: deceit
      reason: "People lie, but God never does: take after him."

- ref: 1 Samuel 15:22
  answers:
    - heart: rebellion
      reason: God wants obedience more than any offering.
    - heart: hypocrisy
      reason: Saul’s show of worship could not hide disobedience.

- ref: 1 Samuel 16:7
  text:
    kjv: the LORD seeth not as man seeth; for man looketh on the outward appearance, but the LORD looketh on the heart.
    bsb: the LORD does not see as man does. For man sees the outward appearance, but the LORD sees the heart.
    web: I don’t see as man sees. For man looks at the outward appearance, but Yahweh looks at the heart.
    rv1909: Jehová mira no lo que el hombre mira; pues que el hombre mira lo que está delante de sus ojos, mas Jehová mira el corazón.
  answers:
    - heart: vanity
      reason: Looks that impress people do not impress God.
    - heart: hypocrisy
      reason: God sees past the outside to the heart.
    - heart: judging
      reason: You see only the surface of another person.
    - heart: pride
      reason: God is not swayed by the stature you are proud of.

- ref: Job 31:1
  answers:
    - heart: lust
      reason: Job settled beforehand where his eyes would not rest.

- ref: Psalm 23:4
  answers:
    - heart: fear
      reason: The Shepherd is with you in the darkest valley.
    - heart: despair
      reason: Even in death’s shadow there is company and comfort.
    - heart: worry
      reason: If the worst comes, he will be with you in it.

- ref: Psalm 27:14
  answers:
    - heart: impatience
      reason: "Wait on the Lord: the psalm says it twice."
    - heart: fear
      reason: "Take courage: the Lord will make your heart strong."
    - heart: despair
      reason: Strength is promised to the heart about to faint.
    - heart: worry
      reason: Wait for the Lord, and he will steady your heart.
    - heart: doubt
      reason: "When faith falters, wait: he will strengthen you."

- ref: Psalm 34:13
  answers:
    - heart: deceit
      reason: Keep every misleading word off your lips.
    - heart: gossip
      reason: Keep your tongue from spiteful talk.
    - heart: anger
      reason: Stop the wounding word before it is spoken.

- ref: Psalm 34:18
  answers:
    - heart: despair
      reason: A broken heart is where the Lord draws near.
    - heart: shame
      reason: He saves the crushed in spirit; he does not shun them.
    - heart: pride
      reason: The Lord is near the lowly, who know they need him.
    - heart: bitterness
      reason: The Lord is close to you in the hurt that you carry.

- ref: Psalm 37:7
  answers:
    - heart: impatience
      reason: Be still, and give God time to act.
    - heart: envy
      reason: Do not fret over someone else’s success.
    - heart: worry
      reason: Resting in the Lord takes the place of fretting.
    - heart: anger
      reason: God sees the wrongdoer, so rage need not consume you.
    - heart: discontent
      reason: Rest in God, though others seem to fare better.
    - heart: bitterness
      reason: "You can rest: the wrongdoer will not win in the end."
    - heart: hatred
      reason: God will deal with the schemer; plot nothing in return.
    - heart: despair
      reason: There is rest in the Lord, even while evil seems to win.

- ref: Psalm 42:11
  answers:
    - heart: despair
      reason: The psalmist was downcast too, and found hope in God.
    - heart: worry
      reason: Question your unrest, and turn it towards God.
    - heart: doubt
      reason: Taunted about his God, the psalmist still hopes in him.
    - heart: fear
      reason: A shaken soul can still hope in the God who saves.
    - heart: impatience
      reason: "Hope can wait: the day for praise is still to come."
    - heart: discontent
      reason: Look from what is missing to the God who is yours.

- ref: Psalm 73:25
  answers:
    - heart: idolatry
      reason: Nothing in heaven or on earth compares with God.
    - heart: envy
      reason: Asaph envied the wicked until he saw he had God.
    - heart: discontent
      reason: Whoever has God has what is most worth wanting.
    - heart: greed
      reason: God is more to be desired than all the earth offers.
    - heart: lust
      reason: Let your deepest desire be for God himself.
    - heart: despair
      reason: When all else fails, you still have God.

- ref: Psalm 103:2-3
  answers:
    - heart: discontent
      reason: Count what God has given, and bless him for it.
    - heart: shame
      reason: He forgives all your sins, not just some of them.
    - heart: pride
      reason: "Every good you have is his gift: give him the credit."
    - heart: envy
      reason: Remember his gifts to you before counting another’s.
    - heart: despair
      reason: The God who forgives and heals is still good to you.

- ref: Proverbs 3:27-28
  answers:
    - heart: selfishness
      reason: Do not hold back the good you are able to do.
    - heart: sloth
      reason: Do not put off until tomorrow the good due today.
    - heart: greed
      reason: Do not cling to what is due to someone else.

- ref: Proverbs 6:6-8
  answers:
    - heart: sloth
      reason: The ant works in good time without being told.

- ref: Proverbs 10:18
  answers:
    - heart: hatred
      reason: Hatred is folly, however well it is hidden.
    - heart: deceit
      reason: Lying to cover what you feel is a fool’s way.
    - heart: gossip
      reason: Whoever spreads a slander is called a fool.
    - heart: hypocrisy
      reason: Friendly lips over a hostile heart are condemned.
    - heart: bitterness
      reason: A grudge masked by kind words is a grudge still.

- ref: Proverbs 11:13
  answers:
    - heart: gossip
      reason: A faithful friend does not turn a secret into gossip.

- ref: Proverbs 12:15
  answers:
    - heart: rebellion
      reason: The wise take advice; the fool insists on his way.
    - heart: pride
      reason: Being always right in your own eyes marks a fool.

- ref: Proverbs 12:22
  answers:
    - heart: deceit
      reason: God detests lies and delights in honest dealing.
    - heart: hypocrisy
      reason: God delights in a life as true as its words.

- ref: Proverbs 14:30
  answers:
    - heart: envy
      reason: Envy rots the one who carries it.
    - heart: discontent
      reason: A heart at peace gives life to the whole body.

- ref: Proverbs 15:1
  answers:
    - heart: anger
      reason: A gentle reply puts out what harsh words inflame.

- ref: Proverbs 16:18
  answers:
    - heart: pride
      reason: A haughty spirit is the last step before a fall.
    - heart: vanity
      reason: A head swollen with admiration is set for a fall.
    - heart: rebellion
      reason: A spirit too proud to be corrected is heading for ruin.

- ref: Proverbs 17:9
  answers:
    - heart: gossip
      reason: Idle retelling of a friend’s slip parts close friends.
    - heart: bitterness
      reason: Love does not use a forgiven slight as a weapon.
    - heart: judging
      reason: Love does not harp on a friend’s small failings.
    - heart: hatred
      reason: Love looks for a way to mend, not a way to get even.

- ref: Proverbs 19:11
  answers:
    - heart: anger
      reason: Good sense makes anger wait.
    - heart: bitterness
      reason: It is an honour to let a petty slight go.
    - heart: impatience
      reason: The wise are slow to react when provoked.
    - heart: judging
      reason: Excusing a small fault is finer than hunting for it.
    - heart: hatred
      reason: There is more honour in mercy than in getting even.

- ref: Proverbs 21:6
  answers:
    - heart: deceit
      reason: What a lie gains blows away, and leads to death.
    - heart: greed
      reason: Wealth is not worth a lie, for it will not last.

- ref: Proverbs 23:20-21
  answers:
    - heart: indulgence
      reason: Too much food and drink end in poverty.
    - heart: sloth
      reason: A drowsy life ends in rags.

- ref: Proverbs 24:17
  answers:
    - heart: hatred
      reason: Take no pleasure in your enemy’s fall.
    - heart: envy
      reason: Do not be glad when a rival stumbles.
    - heart: bitterness
      reason: You can want justice without gloating over a fall.

- ref: Proverbs 25:28
  answers:
    - heart: indulgence
      reason: Without self-control, every craving walks in.
    - heart: anger
      reason: An unruled temper leaves you without defences.
    - heart: lust
      reason: Ungoverned desire leaves the walls down.
    - heart: impatience
      reason: A hasty spirit is as exposed as a city without walls.

- ref: Proverbs 27:2
  answers:
    - heart: vanity
      reason: Do not advertise yourself; leave praise to others.
    - heart: pride
      reason: Your own mouth is not the one to praise you.

- ref: Proverbs 28:13
  answers:
    - heart: deceit
      reason: Covering up fails; owning up finds mercy.
    - heart: hypocrisy
      reason: Sin behind a good front will not prosper.
    - heart: shame
      reason: Mercy waits for the one who comes out of hiding.
    - heart: rebellion
      reason: Mercy is for those who admit sin and give it up.

- ref: Proverbs 29:25
  answers:
    - heart: fear
      reason: Dread of people’s opinion is a trap; God is a refuge.
    - heart: vanity
      reason: Living by what people think of you is a snare.
    - heart: worry
      reason: You can trust the Lord with what you cannot control.

- ref: Ecclesiastes 5:10
  answers:
    - heart: greed
      reason: The love of silver is a hunger silver cannot feed.
    - heart: discontent
      reason: Having more will not make you satisfied.
    - heart: idolatry
      reason: Wealth cannot fill the heart that loves it.
    - heart: envy
      reason: The wealth you envy would not satisfy you either.
    - heart: indulgence
      reason: An appetite for plenty is never filled by more.

- ref: Isaiah 1:18
  answers:
    - heart: shame
      reason: God makes the deepest stain as white as snow.
    - heart: rebellion
      reason: God calls his rebel children to come and be made clean.

- ref: Isaiah 41:10
  answers:
    - heart: fear
      reason: You need not fear, for God himself is with you.
    - heart: worry
      reason: "Do not be dismayed: his help is promised."
    - heart: despair
      reason: When your strength is gone, his hand holds you up.
    - heart: doubt
      reason: "God gives you his own word: I am with you, I will help."

- ref: Isaiah 54:4
  answers:
    - heart: shame
      reason: God promises his people their shame will be forgotten.
    - heart: fear
      reason: "Do not dread disgrace: God will take it away."
    - heart: despair
      reason: God tells forsaken Zion that her grief will not last.

- ref: Jeremiah 2:13
  answers:
    - heart: idolatry
      reason: Every substitute for God is a cistern that leaks.
    - heart: rebellion
      reason: To walk away from God is to leave the only spring.
    - heart: indulgence
      reason: Pleasure is a cracked cistern; God is the spring.

- ref: Lamentations 3:22-23
  answers:
    - heart: despair
      reason: Even among ruins, mercy is new each morning.
    - heart: shame
      reason: Nothing in your past can use up his compassion.
    - heart: doubt
      reason: His faithfulness is great, whatever the day looks like.
    - heart: worry
      reason: Tomorrow will come with new mercies of its own.
    - heart: discontent
      reason: Each morning brings a fresh mercy to be thankful for.

- ref: Micah 7:8
  answers:
    - heart: despair
      reason: In the dark, the Lord himself will be your light.
    - heart: shame
      reason: A fall is not the end, whoever gloats over it.
    - heart: fear
      reason: Neither foe nor darkness has the last word.

- ref: Habakkuk 2:3
  answers:
    - heart: impatience
      reason: "God’s word has its set time: wait for it."
    - heart: doubt
      reason: The promise may seem slow, but it will not prove false.
    - heart: despair
      reason: "The wait will end: what God has appointed will come."

- ref: Matthew 5:28
  answers:
    - heart: lust
      reason: The lustful look is already adultery in the heart.

- ref: Matthew 5:44
  answers:
    - heart: hatred
      reason: Pray for your enemy’s good instead of plotting harm.
    - heart: bitterness
      reason: You can pray for an enemy without excusing the wrong.
    - heart: anger
      reason: Do not trade curse for curse; turn to prayer.

- ref: Matthew 6:1
  answers:
    - heart: vanity
      reason: Good done for an audience has no reward from God.
    - heart: hypocrisy
      reason: Giving for show is only play-acting.
    - heart: pride
      reason: Do not parade your goodness.

- ref: Matthew 6:24
  answers:
    - heart: greed
      reason: Money is a master, and serving it shuts God out.
    - heart: idolatry
      reason: A heart has room for only one master.
    - heart: hypocrisy
      reason: You cannot claim one master while you serve another.

- ref: Matthew 6:30
  answers:
    - heart: worry
      reason: He who clothes the grass will provide for you.
    - heart: doubt
      reason: Little faith can learn from his care for the fields.
    - heart: fear
      reason: You matter far more to God than the grass he clothes.
    - heart: discontent
      reason: He who dresses the fields knows what you need.

- ref: Matthew 6:33
  answers:
    - heart: worry
      reason: Seek God first, and he will see to your needs.
    - heart: idolatry
      reason: First place belongs to God and his kingdom.
    - heart: greed
      reason: Seek his kingdom ahead of possessions.
    - heart: selfishness
      reason: God’s kingdom comes before your own plans and comfort.
    - heart: discontent
      reason: Set your heart on his kingdom, not on what you lack.

- ref: Matthew 6:34
  answers:
    - heart: worry
      reason: Leave tomorrow’s troubles until tomorrow.
    - heart: fear
      reason: Do not live in dread of a day that has not come.
    - heart: impatience
      reason: Live today; tomorrow need not be settled yet.

- ref: Matthew 7:5
  answers:
    - heart: judging
      reason: Deal with your own beam before another’s speck.
    - heart: hypocrisy
      reason: "Jesus names it: correcting others, excusing yourself."
    - heart: pride
      reason: Your own fault may be the larger one.
    - heart: gossip
      reason: See to your own faults before you chat about another’s.

- ref: Mark 4:40
  answers:
    - heart: fear
      reason: With Christ in the boat, the storm is no cause to fear.
    - heart: doubt
      reason: Jesus asks for faith from those who doubted his care.
    - heart: worry
      reason: Jesus meets the disciples’ panic with a call to trust.

- ref: Mark 9:24
  answers:
    - heart: doubt
      reason: Bring your unbelief to Jesus, and ask his help.
    - heart: despair
      reason: Jesus heard a worn-out father who could barely hope.

- ref: Mark 10:45
  answers:
    - heart: selfishness
      reason: Christ came to serve and to give his life away.
    - heart: pride
      reason: The greatest of all took the servant’s place.
    - heart: vanity
      reason: Christ came to serve, not to be waited on and admired.
    - heart: shame
      reason: Christ gave his own life to set you free.

- ref: Mark 11:25
  answers:
    - heart: bitterness
      reason: Bring the grudge to your Father, and begin to forgive.
    - heart: hatred
      reason: When you pray, give up the wish for revenge.
    - heart: anger
      reason: Bring your anger to prayer, where forgiving can start.

- ref: Luke 6:46
  answers:
    - heart: hypocrisy
      reason: Calling him Lord is empty if you ignore his words.
    - heart: rebellion
      reason: If he is your Lord, do what he says.
    - heart: sloth
      reason: Do what your Lord says, instead of putting it off.

- ref: Luke 9:23
  answers:
    - heart: selfishness
      reason: Following Christ begins with saying no to self.
    - heart: indulgence
      reason: A disciple denies himself daily.
    - heart: rebellion
      reason: Give up your own way, and follow his.
    - heart: lust
      reason: Deny the desire instead of obeying it.
    - heart: idolatry
      reason: Following Christ comes before every other love.
    - heart: sloth
      reason: Following him is something to get up and do daily.
    - heart: pride
      reason: A disciple gives up the lead, and walks behind Christ.

- ref: Luke 12:2
  answers:
    - heart: hypocrisy
      reason: Jesus warns that every mask will come off.
    - heart: deceit
      reason: Whatever is covered up will come to light.
    - heart: gossip
      reason: Spite whispered behind a back will be heard in the open.

- ref: Luke 12:15
  answers:
    - heart: greed
      reason: Life is not measured by how much you own.
    - heart: discontent
      reason: More possessions would not give you more life.
    - heart: envy
      reason: "Beware of coveting: owning more is not living more."
    - heart: idolatry
      reason: Possessions cannot bear the weight of a whole life.

- ref: Luke 21:34
  answers:
    - heart: indulgence
      reason: Feasting and drink leave the heart heavy and unready.
    - heart: worry
      reason: "Life’s cares can weigh the heart down: take heed."

- ref: John 8:7
  answers:
    - heart: judging
      reason: Only the sinless may throw the first stone.
    - heart: hypocrisy
      reason: The accusers had sins of their own.
    - heart: pride
      reason: No one is without sin, so no one is above another.
    - heart: shame
      reason: Jesus stood up for a woman whom others had shamed.

- ref: John 14:27
  answers:
    - heart: fear
      reason: Christ leaves his peace, so you need not be afraid.
    - heart: worry
      reason: His peace quiets a troubled heart.
    - heart: despair
      reason: Christ gives his own peace to friends in sorrow.

- ref: John 20:29
  answers:
    - heart: doubt
      reason: Jesus blesses those who believe without seeing.

- ref: Acts 20:35
  answers:
    - heart: selfishness
      reason: There is more blessing in giving than in getting.
    - heart: greed
      reason: Paul worked to give, not to gain.
    - heart: sloth
      reason: Work hard, so that you can support the weak.

- ref: Romans 8:1
  answers:
    - heart: shame
      reason: For those in Christ, no condemnation is left.

- ref: Romans 12:15
  answers:
    - heart: envy
      reason: Make another’s joy your own.
    - heart: selfishness
      reason: Enter into what others feel, glad or sad.
    - heart: hatred
      reason: Weep at another’s trouble instead of enjoying it.

- ref: Romans 12:19
  answers:
    - heart: hatred
      reason: Repayment belongs to God, not to you.
    - heart: anger
      reason: God cares about justice; you need not take revenge.
    - heart: bitterness
      reason: The wrong matters to God, and he will judge it justly.

- ref: Romans 13:13-14
  answers:
    - heart: indulgence
      reason: Leave revelry and drink; do not cater to the flesh.
    - heart: lust
      reason: Make no plans that give desire its chance.
    - heart: envy
      reason: Envy belongs to the night; live as in the day.
    - heart: anger
      reason: Quarrelling has no place in those who put on Christ.
    - heart: hypocrisy
      reason: Behave in private as you would in broad daylight.

- ref: Romans 14:10
  answers:
    - heart: judging
      reason: Your brother answers to Christ, and so do you.
    - heart: pride
      reason: Do not look down on one who faces the same Judge.
    - heart: gossip
      reason: "Do not belittle a brother: Christ is Judge of you both."

- ref: 1 Corinthians 6:12
  answers:
    - heart: indulgence
      reason: Even a lawful pleasure must not master you.
    - heart: lust
      reason: "Paul’s reply to sexual licence: be mastered by nothing."
    - heart: idolatry
      reason: Let no good thing gain power over you.

- ref: 1 Corinthians 6:19-20
  answers:
    - heart: lust
      reason: "Your body is the Spirit’s temple: honour God in it."
    - heart: indulgence
      reason: Your body was bought for God, not for its appetites.
    - heart: selfishness
      reason: You belong to God, so live for more than yourself.
    - heart: rebellion
      reason: "God bought you at a price: honour him, not your own way."

- ref: 1 Corinthians 13:4-5
  answers:
    - heart: impatience
      reason: Love gives people time, and does not rush them.
    - heart: envy
      reason: Love does not resent another’s good.
    - heart: pride
      reason: Love is not puffed up.
    - heart: vanity
      reason: Love does not show itself off.
    - heart: selfishness
      reason: Love does not seek its own advantage.
    - heart: anger
      reason: Love is not easily provoked.
    - heart: bitterness
      reason: Love does not feed a grudge.
    - heart: hatred
      reason: Love is kind, and plans no harm.
    - heart: judging
      reason: Love does not think the worst of people.
    - heart: gossip
      reason: Love is kind to people behind their backs too.

- ref: Galatians 1:10
  answers:
    - heart: vanity
      reason: You cannot live for applause and serve Christ.
    - heart: fear
      reason: Christ’s servant speaks up, whoever is displeased.
    - heart: hypocrisy
      reason: A faith put on to please people does not serve Christ.

- ref: Galatians 5:26
  answers:
    - heart: vanity
      reason: Stop craving empty glory.
    - heart: envy
      reason: Those who walk in the Spirit do not envy each other.
    - heart: pride
      reason: Conceit only provokes those around you.
    - heart: anger
      reason: Do not goad one another into a quarrel.

- ref: Galatians 6:9
  answers:
    - heart: despair
      reason: Weary as you are, the good you have done is not wasted.
    - heart: impatience
      reason: The harvest comes in its season, not before.
    - heart: sloth
      reason: Keep on doing good when you would rather stop.

- ref: Ephesians 4:25
  answers:
    - heart: deceit
      reason: "Put lying away: we belong to one another."
    - heart: gossip
      reason: Speak truth to your neighbour, not rumours about him.
    - heart: hypocrisy
      reason: Take off the false front, and be truthful with others.

- ref: Ephesians 4:26
  answers:
    - heart: anger
      reason: Do not let anger turn to sin or outlast the day.
    - heart: bitterness
      reason: Anger can be right, but do not let it set into a grudge.
    - heart: hatred
      reason: Do not nurse anger until it becomes a wish to harm.

- ref: Ephesians 4:28
  answers:
    - heart: sloth
      reason: Put your hands to honest work.
    - heart: selfishness
      reason: Earn so that you have something to share.
    - heart: greed
      reason: The hand that took is to become a hand that gives.
    - heart: deceit
      reason: Give up dishonest gain for honest work.

- ref: Ephesians 4:29
  answers:
    - heart: gossip
      reason: Speak to help people, not to run them down.
    - heart: judging
      reason: Use words to build people up, not to pull them down.
    - heart: anger
      reason: Let no foul word out; speak grace instead.
    - heart: deceit
      reason: A lie is rotten talk, and builds nobody up.

- ref: Ephesians 4:31-32
  answers:
    - heart: bitterness
      reason: God’s forgiveness frees you to lay bitterness down.
    - heart: anger
      reason: Rage and shouting are to be put away.
    - heart: hatred
      reason: Malice must give way to kindness.
    - heart: gossip
      reason: Slander must be put away, along with malice.
    - heart: judging
      reason: Be tender with others’ faults, as God is with yours.
    - heart: shame
      reason: In Christ, God has already forgiven you.

- ref: Ephesians 5:18
  answers:
    - heart: indulgence
      reason: Let the Spirit fill the place that drink would take.

- ref: Philippians 2:3-4
  answers:
    - heart: pride
      reason: Honour others instead of ranking yourself above them.
    - heart: vanity
      reason: Do nothing for the sake of empty glory.
    - heart: selfishness
      reason: Look to others’ interests as well as your own.
    - heart: envy
      reason: Give up rivalry, and gladly rank others higher.
    - heart: judging
      reason: You cannot look down on those you esteem.
    - heart: greed
      reason: Look beyond your own gain to what others need.

- ref: Philippians 2:14
  answers:
    - heart: discontent
      reason: Go about the day’s tasks without grumbling.
    - heart: rebellion
      reason: Obey God without muttering or arguing.
    - heart: anger
      reason: Do what needs doing without picking a quarrel.

- ref: Philippians 4:6
  answers:
    - heart: worry
      reason: Turn every care into a prayer.
    - heart: discontent
      reason: Ask for what you lack, with thanks for what you have.
    - heart: fear
      reason: Tell God about whatever frightens you.
    - heart: despair
      reason: Nothing is too heavy to bring to God in prayer.
    - heart: impatience
      reason: Tell God what you want, and leave the timing to him.

- ref: Philippians 4:11
  answers:
    - heart: discontent
      reason: Paul learned to be content with little or with much.
    - heart: greed
      reason: Paul did not need more in order to be content.
    - heart: envy
      reason: One who is content has no need of another’s lot.
    - heart: worry
      reason: Paul found that peace did not hang on having plenty.
    - heart: impatience
      reason: Paul was content while help was slow to reach him.

- ref: Colossians 3:5
  answers:
    - heart: lust
      reason: Put impurity and evil desire to death.
    - heart: greed
      reason: The craving for more must be put to death.
    - heart: idolatry
      reason: What you covet has become your god.
    - heart: indulgence
      reason: Put unruly appetites to death.
    - heart: envy
      reason: Give no room to coveting what others have.

- ref: Colossians 3:13
  answers:
    - heart: bitterness
      reason: Forgiving starts from how Christ has forgiven you.
    - heart: impatience
      reason: Be patient with one another’s everyday failings.
    - heart: judging
      reason: Be slow to condemn, for you were forgiven too.
    - heart: hatred
      reason: "Christ forgave you: give up the wish to get even."
    - heart: anger
      reason: Raise your complaint with patience, not with rage.
    - heart: shame
      reason: Christ’s forgiveness is already yours.

- ref: Colossians 3:23
  answers:
    - heart: sloth
      reason: "Work with all your heart: it is for the Lord."
    - heart: vanity
      reason: Work for the Lord’s eye, not for people’s.
    - heart: hypocrisy
      reason: Serve from the heart, not just when someone watches.

- ref: 1 Thessalonians 5:18
  answers:
    - heart: discontent
      reason: Even a hard day holds something to thank God for.
    - heart: envy
      reason: Thanks for your own gifts leaves less room for envy.

- ref: 2 Timothy 1:7
  answers:
    - heart: fear
      reason: God’s gift is power, love and a sound mind, not fear.
    - heart: worry
      reason: God gives a sound mind in place of dread.
    - heart: indulgence
      reason: Self-control is among the gifts that God gives.

- ref: 2 Timothy 2:22
  answers:
    - heart: lust
      reason: Run from desire, towards what is pure.
    - heart: indulgence
      reason: Flee your cravings, and chase better things.

- ref: Titus 2:11-12
  answers:
    - heart: indulgence
      reason: Grace trains us to live with self-control.
    - heart: lust
      reason: Grace teaches us to say no to worldly desires.
    - heart: rebellion
      reason: Grace turns us from ungodliness to godly living.
    - heart: greed
      reason: Grace teaches us to refuse the world’s craving for more.
    - heart: hypocrisy
      reason: Grace teaches a godliness that is lived, not just worn.
    - heart: shame
      reason: God’s saving grace has come for all, and that means you.

- ref: Hebrews 3:15
  answers:
    - heart: rebellion
      reason: When you hear his voice, do not harden your heart.
    - heart: doubt
      reason: "He still speaks today: keep your heart open to him."
    - heart: sloth
      reason: The day to answer his voice is today.
    - heart: discontent
      reason: Israel’s grumbling in the desert hardened its heart.

- ref: Hebrews 6:12
  answers:
    - heart: sloth
      reason: Do not grow sluggish; copy those who kept on.
    - heart: impatience
      reason: The promises are inherited through patience.
    - heart: doubt
      reason: Follow those who believed, and received the promise.
    - heart: despair
      reason: Others waited long too, and the promise came to them.

- ref: Hebrews 10:23
  answers:
    - heart: doubt
      reason: Do not waver, for he who promised is faithful.
    - heart: despair
      reason: Hope rests on his faithfulness, not on your strength.
    - heart: fear
      reason: A faithful God is a firm hold in frightening times.
    - heart: impatience
      reason: "Hold on through the wait: he keeps his promises."

- ref: Hebrews 13:5
  answers:
    - heart: greed
      reason: "Stop grasping for more: God himself stays with you."
    - heart: discontent
      reason: What you have is enough, because you have him.
    - heart: envy
      reason: Be satisfied with your own, not coveting another’s.
    - heart: worry
      reason: Whatever you may lack, he will never leave you.
    - heart: fear
      reason: You will never face anything alone.
    - heart: despair
      reason: He has promised never to forsake you.
    - heart: doubt
      reason: "He himself has said it: he will never leave you."

- ref: James 1:6
  answers:
    - heart: doubt
      reason: Ask in faith, not tossed about like a wave.

- ref: James 1:19-20
  answers:
    - heart: anger
      reason: "Be slow to anger: it does not do God’s work."
    - heart: impatience
      reason: Listen first; be slow to speak and slow to flare.
    - heart: gossip
      reason: Be quicker to listen than to talk.
    - heart: hatred
      reason: Your fury will not bring about God’s justice.
    - heart: judging
      reason: Hear the whole story before you give a verdict.
    - heart: rebellion
      reason: Be quick to hear God’s word, and slow to answer back.

- ref: James 1:22
  answers:
    - heart: hypocrisy
      reason: Hearing without doing is only the look of faith.
    - heart: sloth
      reason: Get up and do what you have heard.
    - heart: rebellion
      reason: The word is to be obeyed, not merely heard.

- ref: James 1:26
  answers:
    - heart: gossip
      reason: An unbridled tongue makes religion worthless.
    - heart: hypocrisy
      reason: Seeming religious is not the same as being so.
    - heart: anger
      reason: Bridle the tongue that temper lets loose.
    - heart: deceit
      reason: A tongue left free to lie makes religion empty.

- ref: James 4:6
  answers:
    - heart: pride
      reason: Pride sets God against you; humility receives his grace.
    - heart: vanity
      reason: Grace goes to the humble, not to those who show off.
    - heart: rebellion
      reason: God resists a defiant heart, and helps a humble one.
    - heart: shame
      reason: However low you feel, he has more grace to give.

- ref: James 4:11
  answers:
    - heart: gossip
      reason: Do not slander one another or run each other down.
    - heart: judging
      reason: To judge your brother is to sit above God’s law.
    - heart: pride
      reason: Your place is to keep God’s law, not to sit above it.

- ref: 1 Peter 2:1-2
  answers:
    - heart: hatred
      reason: Lay aside all ill will.
    - heart: deceit
      reason: Lay aside every kind of guile.
    - heart: hypocrisy
      reason: Pretence is to be put off like old clothes.
    - heart: envy
      reason: Drop your envies, and hunger for the word instead.
    - heart: gossip
      reason: Be done with all talk that runs others down.
    - heart: bitterness
      reason: Set down old ill will, and feed on what helps you grow.
    - heart: judging
      reason: Lay aside spiteful fault-finding.

- ref: 1 Peter 5:6-7
  answers:
    - heart: pride
      reason: Humble yourself, and leave the lifting up to God.
    - heart: worry
      reason: Throw every care on him, for he cares for you.
    - heart: impatience
      reason: He will lift you up in his own time.
    - heart: rebellion
      reason: Give up your own way, and trust God’s caring hand.
    - heart: fear
      reason: "Hand him what you dread: you are in his care."
    - heart: despair
      reason: "You are not forgotten: he cares, and will lift you up."
    - heart: vanity
      reason: You need not lift yourself up; leave that to God.

- ref: 1 John 1:9
  answers:
    - heart: shame
      reason: Whatever you confess, he forgives and washes away.
    - heart: deceit
      reason: Admit your sin instead of denying it.
    - heart: hypocrisy
      reason: Confess, instead of claiming to have no sin.

- ref: 1 John 2:15-16
  answers:
    - heart: idolatry
      reason: Love of the world crowds out love for the Father.
    - heart: greed
      reason: Do not set your heart on the world’s goods.
    - heart: lust
      reason: "The lust of the flesh is of the world: do not love it."
    - heart: indulgence
      reason: Do not give your love to the world’s pleasures.
    - heart: vanity
      reason: Showing off belongs to the world, not to the Father.
    - heart: pride
      reason: Boasting of who you are does not come from God.
    - heart: envy
      reason: Craving all that your eyes see is not from the Father.

- ref: 1 John 3:17
  answers:
    - heart: selfishness
      reason: God’s love does not shut out a brother in need.
    - heart: greed
      reason: Goods held back from the needy show love is missing.
    - heart: hypocrisy
      reason: A claim to love God is empty if the hand stays shut.

- ref: 1 John 4:20
  answers:
    - heart: hatred
      reason: No one can love God and hate a brother.
    - heart: hypocrisy
      reason: Claiming to love God while hating is a lie.
    - heart: bitterness
      reason: Love for God draws the heart away from a grudge.

- ref: 1 John 5:21
  answers:
    - heart: idolatry
      reason: Guard yourself from whatever takes God’s place.
