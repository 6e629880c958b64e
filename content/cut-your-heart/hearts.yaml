# yaml-language-server: $schema=../../schemas/hearts.schema.json
#
# The Heart Cards: the states of heart that players answer with Scripture. The description is printed on the card and
# marks off one heart from its neighbours. Swords name a heart by its id, so a new heart needs at least eight answers
# in swords.yaml. `symbol` names its picture; without one, it shows a heart among thorns.
# Run `versedeck check` after a change.
#
# This list is this project's own, and model-labelled.

- id: pride
  name: Pride
  symbol: pride
  description: I think myself better and wiser than others, and take the credit for what I was given.

- id: vanity
  name: Vanity
  symbol: vanity
  description: I need to be noticed and liked. How I look to people matters more than how I look to God.

- id: envy
  name: Envy
  symbol: envy
  description: Another person’s good news stings. I want what they have, or wish they did not have it.

- id: greed
  name: Greed
  symbol: greed
  description: However much I have, I want more, and I hold tightly to my money and my things.

- id: idolatry
  name: Idolatry
  symbol: idolatry
  description: Something other than God has first place. I love it, trust it and build my life around it.

- id: lust
  name: Lust
  symbol: lust
  description: I let my eyes and thoughts linger on someone who is not mine to desire.

- id: indulgence
  name: Indulgence
  symbol: indulgence
  description: Food, drink or pleasure has the upper hand. I know when to stop, and I carry on.

- id: anger
  name: Anger
  symbol: anger
  description: My temper flares when I am crossed, and I say and do things that wound.

- id: bitterness
  name: Bitterness
  symbol: bitterness
  description: I keep an old hurt alive. I go over it again and again, and I will not forgive.

- id: hatred
  name: Hatred
  symbol: hatred
  description: I wish someone harm. I want to pay them back, and would be glad to see them fall.

- id: fear
  name: Fear
  symbol: fear
  description: Something or someone frightens me so much that I shrink from what I ought to do.

- id: worry
  name: Worry
  symbol: worry
  description: My mind circles round what might go wrong, and I carry tomorrow’s troubles today.

- id: doubt
  name: Doubt
  symbol: doubt
  description: I am no longer sure that God means what he says, or that he will do it.

- id: despair
  name: Despair
  symbol: despair
  description: I feel forsaken and worn out. I cannot see things getting better, and I want to give up.

- id: shame
  name: Shame
  symbol: shame
  description: My past accuses me. I feel too stained to be forgiven, and I want to hide from God.

- id: impatience
  name: Impatience
  symbol: impatience
  description: I cannot bear to wait, for God or for other people. I want it settled now.

- id: deceit
  name: Deceit
  symbol: deceit
  description: I lie, cheat or cover up when the truth would cost me something.

- id: gossip
  name: Gossip
  symbol: gossip
  description: I pass on what is not mine to tell, and run people down when they are not there.

- id: judging
  name: Judging
  symbol: judging
  description: I am quick to find fault with people, to think the worst of them and to condemn.

- id: hypocrisy
  name: Hypocrisy
  symbol: hypocrisy
  description: I put on a godly face. What I say I believe is not how I live when no one is looking.

- id: sloth
  name: Sloth
  symbol: sloth
  description: I put off the good I know I should do, and give half an effort to the rest.

- id: selfishness
  name: Selfishness
  symbol: selfishness
  description: My plans and my comfort come first. Other people’s needs are someone else’s concern.

- id: discontent
  name: Discontent
  symbol: discontent
  description: I grumble at my lot. I dwell on what is missing, and forget to give thanks for what is here.

- id: rebellion
  name: Rebellion
  symbol: rebellion
  description: I know what God asks, and I want my own way. I will not be told or corrected.
