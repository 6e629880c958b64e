// Written by `npm run messages` from the `rules` sections of the bundled locales/en.yaml files. Edit those.
import type { RulesLanguage } from '../phrases.js';

export const en: RulesLanguage = {
  tag: 'en',
  messages: {
    'rules.answers.book': [{"value":"count","as":"cardinal","cases":{"=0":"That is not the name of a book. Check the spelling.","=1":["Did you mean ",{"value":"suggestion"},"?"],"other":"That could be more than one book. Which do you mean?"}}],
    'rules.answers.incomplete': "Give the chapter and the verse as well as the book.",
    'rules.answers.numbers': [{"value":"count","as":"cardinal","cases":{"=1":["Did you mean ",{"value":"suggestion"},"?"],"other":"Write the chapter, a colon, then the verse."}}],
    'rules.cutYourHeart.applied': [{"value":"card"}," applies to ",{"value":"heart"},": ",{"value":"who","cases":{"you":"you score","other":[{"value":"player"}," scores"]}}," ",{"value":"points","as":"cardinal","cases":{"one":[{"value":"points","as":"number"}," point"],"other":[{"value":"points","as":"number"}," points"]}},"."],
    'rules.cutYourHeart.discardedUnseen': [{"value":"who","cases":{"you":"You discard","other":[{"value":"player"}," discards"]}}," a card."],
    'rules.cutYourHeart.goldPlayed': [{"value":"who","cases":{"you":["You draw the ",{"value":"sun"}," and play"],"other":[{"value":"player"}," draws the ",{"value":"sun"}," and plays"]}}," a Gold Card, ",{"value":"card"},", for ",{"value":"points","as":"cardinal","cases":{"one":[{"value":"points","as":"number"}," point"],"other":[{"value":"points","as":"number"}," points"]}},"."],
    'rules.cutYourHeart.heartRevealed': ["The Counsel turns up ",{"value":"heart"},"."],
    'rules.cutYourHeart.heartSetAside': [{"value":"heart"}," is set aside, and nobody scores for it."],
    'rules.cutYourHeart.missed': [{"value":"card"}," does not apply to ",{"value":"heart"},": ",{"value":"points","as":"cardinal","cases":{"=0":[{"value":"who","cases":{"you":"you score","other":[{"value":"player"}," scores"]}}," nothing"],"one":[{"value":"who","cases":{"you":"you lose","other":[{"value":"player"}," loses"]}}," ",{"value":"points","as":"number"}," point"],"other":[{"value":"who","cases":{"you":"you lose","other":[{"value":"player"}," loses"]}}," ",{"value":"points","as":"number"}," points"]}},"."],
    'rules.cutYourHeart.pass': "Pass.",
    'rules.cutYourHeart.passed': [{"value":"who","cases":{"you":"You pass","other":[{"value":"player"}," passes"]}},"."],
    'rules.cutYourHeart.play': ["Play ",{"value":"cards"},"."],
    'rules.cutYourHeart.played': [{"value":"who","cases":{"you":"You play","other":[{"value":"player"}," plays"]}}," ",{"value":"cards"},"."],
    'rules.cutYourHeart.redraw': ["Discard ",{"value":"card"}," and draw another."],
    'rules.cutYourHeart.setAside': "Set this heart aside.",
    'rules.cutYourHeart.tieBroken': [{"value":"who","cases":{"you":"You draw","other":[{"value":"player"}," draws"]}}," the ",{"value":"sun"},"."],
    'rules.cutYourHeart.tied': [{"value":"player"}," are tied."],
    'rules.cutYourHeart.unanswered': ["Nobody plays a sword against ",{"value":"heart"},"."],
    'rules.describe.and': [{"value":"first"}," and ",{"value":"last"}],
    'rules.describe.deal': "Deal the next round.",
    'rules.describe.discard': ["Discard ",{"value":"card"},"."],
    'rules.describe.discarded': [{"value":"who","cases":{"you":"You discard","other":[{"value":"player"}," discards"]}}," ",{"value":"card"},"."],
    'rules.describe.drew': [{"value":"who","cases":{"you":"You draw","other":[{"value":"player"}," draws"]}}," ",{"value":"cards"},"."],
    'rules.describe.drewUnseen': [{"value":"who","cases":{"you":"You draw","other":[{"value":"player"}," draws"]}}," ",{"value":"count","as":"cardinal","cases":{"one":"a card","other":[{"value":"count","as":"number"}," cards"]}},"."],
    'rules.describe.namesake': [{"value":"name"}," (",{"value":"number"},")"],
    'rules.describe.player': ["Player ",{"value":"number"}],
    'rules.describe.reshuffled': "The discards are shuffled to make a new pile.",
    'rules.describe.result': [{"value":"who","cases":{"you":"You win","many":[{"value":"player"}," share the win"],"other":[{"value":"player"}," wins"]}},"."],
    'rules.describe.round': ["Round ",{"value":"round"}," is dealt."],
    'rules.describe.starts': [{"value":"who","cases":{"you":"You start","other":[{"value":"player"}," starts"]}},"."],
    'rules.describe.you': "You",
    'rules.errors.bothNeeds': [{"value":"first"}," and ",{"value":"second"}],
    'rules.errors.cannotSwap': [{"value":"solaScriptura"}," needs a card to give, and an opponent who has laid down this round."],
    'rules.errors.combinationCount': ["The objective asks for ",{"value":"asked","as":"cardinal","cases":{"one":[{"value":"asked","as":"number"}," combination"],"other":[{"value":"asked","as":"number"}," combinations"]}},", not ",{"value":"given"},"."],
    'rules.errors.deckChanged': ["This game was dealt from another deck: this one has no card ",{"value":"card"},"."],
    'rules.errors.deckDiffers': "This game was dealt from another deck, or from this one before it was changed.",
    'rules.errors.doesNotFit': ["This began as ",{"value":"need"},", and accepts ",{"value":"count","as":"cardinal","cases":{"=0":"nothing more","other":[{"value":"books"}]}},"."],
    'rules.errors.emptyCombination': "A combination cannot be empty.",
    'rules.errors.firstTurnDraw': ["The face-up card may be taken only on the first turn of a round, and never if it is ",{"value":"persecution"},"."],
    'rules.errors.gameOver': "The game is over.",
    'rules.errors.interruption': ["An Interruption Card (",{"value":"card"},") has no place in a combination."],
    'rules.errors.layDownFirst': "You may add cards only after you have laid down.",
    'rules.errors.mustSwap': [{"value":"solaScriptura"}," must be used when an opponent has laid down."],
    'rules.errors.noWilds': ["No ",{"value":"wild"}," may be played while ",{"value":"persecution"}," lasts."],
    'rules.errors.notHeld': [{"value":"holder","cases":{"centre":["There is no such card in the centre: ",{"value":"card"},"."],"other":["There is no such card in your hand: ",{"value":"card"},"."]}}],
    'rules.errors.notYourTurn': "It is not your turn.",
    'rules.errors.oneLaydown': "You lay down only once a round.",
    'rules.errors.oneRedraw': "You may discard and draw only once a turn.",
    'rules.errors.phase.discard': "On the turn that you lay down, you discard and play nothing more.",
    'rules.errors.phase.draw': "A turn begins with a draw.",
    'rules.errors.phase.play': "You have drawn. Lay down or add cards if you can, then discard.",
    'rules.errors.phase.round-over': "The round is over: deal the next.",
    'rules.errors.playOrPass': "Play one Sword Card or more, or pass.",
    'rules.errors.promiseHands.phase.exchange': "Each player exchanges cards first, even if none.",
    'rules.errors.promiseHands.phase.round-over': "The round is over: deal the next.",
    'rules.errors.promiseHands.phase.swap': "Each player now swaps one card with the centre, or keeps their hand.",
    'rules.errors.spokenWord.answerFirst': "The sides ask in turn: answer before you ask.",
    'rules.errors.spokenWord.askFirst': "There is nothing to answer: it is your turn to ask.",
    'rules.errors.strayCombination': ["The objective asks for ",{"value":"needs"},". It has no place for this combination: ",{"value":"books"},"."],
    'rules.errors.undeclaredWild': ["Each ",{"value":"wild"}," must be declared as a book."],
    'rules.hands.covenant.alias': [{"value":"promise","cases":{"Promise":"Five Promises","other":["Five ",{"value":"promise"}," Cards"]}}],
    'rules.hands.covenant.description': ["Five ",{"value":"promise"}," cards."],
    'rules.hands.covenant.name': "Covenant",
    'rules.hands.covenantLine.alias': "",
    'rules.hands.covenantLine.description': ["Five ",{"value":"promise"}," cards with consecutive numbers."],
    'rules.hands.covenantLine.name': "Covenant Line",
    'rules.hands.fourNumbers.alias': "Quad",
    'rules.hands.fourNumbers.description': "Four of one number.",
    'rules.hands.fourNumbers.name': "Four Numbers",
    'rules.hands.fourPromises.alias': "Quartet",
    'rules.hands.fourPromises.description': ["Four ",{"value":"promise"}," cards."],
    'rules.hands.fourPromises.name': [{"value":"promise","cases":{"Promise":"Four Promises","other":["Four ",{"value":"promise"}," Cards"]}}],
    'rules.hands.fullHand.alias': "",
    'rules.hands.fullHand.description': "Three of one number and two of another.",
    'rules.hands.fullHand.name': "Full Hand",
    'rules.hands.harmony.alias': "",
    'rules.hands.harmony.description': "Five cards of one category.",
    'rules.hands.harmony.name': "Harmony",
    'rules.hands.harmonyLine.alias': "",
    'rules.hands.harmonyLine.description': "Five consecutive numbers in one category.",
    'rules.hands.harmonyLine.name': "Harmony Line",
    'rules.hands.highHolyHand.alias': "Blessed Line",
    'rules.hands.highHolyHand.description': "Five red-letter cards with consecutive numbers.",
    'rules.hands.highHolyHand.name': "High Holy Hand",
    'rules.hands.holyHand.alias': "Blessed Hand",
    'rules.hands.holyHand.description': "Five red-letter cards.",
    'rules.hands.holyHand.name': "Holy Hand",
    'rules.hands.lineage.alias': "",
    'rules.hands.lineage.description': "Five consecutive numbers.",
    'rules.hands.lineage.name': "Lineage",
    'rules.hands.onePromise.alias': "Solo",
    'rules.hands.onePromise.description': ["One ",{"value":"promise"}," card."],
    'rules.hands.onePromise.name': ["One ",{"value":"promise"}],
    'rules.hands.simpleHand.alias': "",
    'rules.hands.simpleHand.description': "Five cards that make no other hand.",
    'rules.hands.simpleHand.name': "Simple Hand",
    'rules.hands.threePromises.alias': "Trio",
    'rules.hands.threePromises.description': ["Three ",{"value":"promise"}," cards."],
    'rules.hands.threePromises.name': [{"value":"promise","cases":{"Promise":"Three Promises","other":["Three ",{"value":"promise"}," Cards"]}}],
    'rules.hands.twoPromises.alias': "Duo",
    'rules.hands.twoPromises.description': ["Two ",{"value":"promise"}," cards."],
    'rules.hands.twoPromises.name': [{"value":"promise","cases":{"Promise":"Two Promises","other":["Two ",{"value":"promise"}," Cards"]}}],
    'rules.logos66.add': ["Add ",{"value":"card"}," to combination ",{"value":"to"},"."],
    'rules.logos66.added': [{"value":"who","cases":{"you":"You add","other":[{"value":"player"}," adds"]}}," ",{"value":"card"}," to combination ",{"value":"to"},"."],
    'rules.logos66.advanced': [{"value":"who","cases":{"you":"You complete your objective","many":[{"value":"player"}," each complete an objective"],"other":[{"value":"player"}," completes an objective"]}},"."],
    'rules.logos66.declared': [{"value":"wild"}," as ",{"value":"book"}],
    'rules.logos66.draw': [{"value":"from","cases":{"discards":"Take the face-up card","other":"Draw a card"}},"."],
    'rules.logos66.laidDown': [{"value":"who","cases":{"you":"You lay","other":[{"value":"player"}," lays"]}}," down “",{"value":"objective"},"”: ",{"value":"cards"},"."],
    'rules.logos66.layDown': ["Lay down ",{"value":"cards"},"."],
    'rules.logos66.nameCategory': ["Name the category that unites combination ",{"value":"number"},"."],
    'rules.logos66.persecutionBegan': ["No ",{"value":"wild"}," may be played until ",{"value":"who","cases":{"you":"you move","other":[{"value":"player"}," moves"]}}," again."],
    'rules.logos66.persecutionDealt': ["No ",{"value":"wild"}," may be played in this round."],
    'rules.logos66.persecutionEnded': [{"value":"persecution"},", which ",{"value":"who","cases":{"you":"you","other":[{"value":"player"}]}}," played, is over."],
    'rules.logos66.readNames': ["Name each book in combination ",{"value":"number"},"."],
    'rules.logos66.scored': [{"value":"who","cases":{"you":"You get","other":[{"value":"player"}," gets"]}}," ",{"value":"points","as":"cardinal","cases":{"=0":"no points","one":[{"value":"points","as":"number"}," point"],"other":[{"value":"points","as":"number"}," points"]}},"."],
    'rules.logos66.stalled': "The round ends with nobody out.",
    'rules.logos66.stateChapters': ["Say how many chapters each book in combination ",{"value":"number"}," has."],
    'rules.logos66.swap': ["Use ",{"value":"solaScriptura"}," to give ",{"value":"give"}," to ",{"value":"whom","cases":{"you":"you","other":[{"value":"target"}]}},", and take a card unseen."],
    'rules.logos66.swapped': [{"value":"who","cases":{"you":"You give","other":[{"value":"player"}," gives"]}}," ",{"value":"gave"}," to ",{"value":"whom","cases":{"you":"you","other":[{"value":"target"}]}},", and ",{"value":"who","cases":{"you":"take","other":"takes"}}," ",{"value":"took"},"."],
    'rules.logos66.swappedUnseen': [{"value":"who","cases":{"you":"You swap","other":[{"value":"player"}," swaps"]}}," a card with ",{"value":"whom","cases":{"you":"you","other":[{"value":"target"}]}},"."],
    'rules.logos66.took': [{"value":"who","cases":{"you":"You take","other":[{"value":"player"}," takes"]}}," the face-up card, ",{"value":"card"},"."],
    'rules.logos66.turnedUp': [{"value":"card"}," is turned up."],
    'rules.logos66.wentOut': [{"value":"who","cases":{"you":"You go","other":[{"value":"player"}," goes"]}}," out."],
    'rules.needs.anyCategory': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of any one category"],
    'rules.needs.anyLength': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of any length"],
    'rules.needs.atLeast': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"min","as":"cardinal","cases":{"one":[{"value":"min","as":"number"}," chapter"],"other":[{"value":"min","as":"number"}," chapters"]}}," or more"],
    'rules.needs.atMost': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"max","as":"cardinal","cases":{"one":[{"value":"max","as":"number"}," chapter"],"other":[{"value":"max","as":"number"}," chapters"]}}," or fewer"],
    'rules.needs.between': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"min"}," to ",{"value":"max","as":"cardinal","cases":{"one":[{"value":"max","as":"number"}," chapter"],"other":[{"value":"max","as":"number"}," chapters"]}}],
    'rules.needs.exactly': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"chapters","as":"cardinal","cases":{"one":[{"value":"chapters","as":"number"}," chapter"],"other":[{"value":"chapters","as":"number"}," chapters"]}}],
    'rules.needs.group': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," from ",{"value":"group"}],
    'rules.needs.run': ["a run of ",{"value":"size"}],
    'rules.needs.set': [{"value":"size","as":"cardinal","cases":{"=2":"a pair","other":["a set of ",{"value":"size"}]}}],
    'rules.promiseBooks.bookWon': [{"value":"who","cases":{"you":"You take","other":[{"value":"player"}," takes"]}}," the book with ",{"value":"card"},"."],
    'rules.promiseBooks.play': ["Play ",{"value":"card"},"."],
    'rules.promiseBooks.played': [{"value":"who","cases":{"you":"You play","other":[{"value":"player"}," plays"]}}," ",{"value":"card"},"."],
    'rules.promiseHands.centreDealt': [{"value":"cards"}," are turned up in the centre."],
    'rules.promiseHands.exchange': ["Exchange ",{"value":"count","as":"cardinal","cases":{"=0":"no cards","other":[{"value":"cards"}]}},"."],
    'rules.promiseHands.exchanged': [{"value":"who","cases":{"you":"You exchange","other":[{"value":"player"}," exchanges"]}}," ",{"value":"gave"}," for ",{"value":"drew"},"."],
    'rules.promiseHands.exchangedUnseen': [{"value":"who","cases":{"you":"You exchange","other":[{"value":"player"}," exchanges"]}}," ",{"value":"count","as":"cardinal","cases":{"=0":"no cards","one":[{"value":"count","as":"number"}," card"],"other":[{"value":"count","as":"number"}," cards"]}},"."],
    'rules.promiseHands.keep': "Keep your hand.",
    'rules.promiseHands.kept': [{"value":"who","cases":{"you":"You make","other":[{"value":"player"}," makes"]}}," no swap."],
    'rules.promiseHands.roundWon': [{"value":"who","cases":{"you":"You win","other":[{"value":"player"}," wins"]}}," the round."],
    'rules.promiseHands.shown': [{"value":"who","cases":{"you":"You show","other":[{"value":"player"}," shows"]}}," ",{"value":"hand"},"."],
    'rules.promiseHands.swap': ["Swap ",{"value":"give"}," for ",{"value":"take"},"."],
    'rules.promiseHands.swapped': [{"value":"who","cases":{"you":"You swap","other":[{"value":"player"}," swaps"]}}," ",{"value":"gave"}," for ",{"value":"took"},"."],
    'rules.promiseHands.tieBreak': [{"value":"player"}," are tied, and play a deciding round."],
    'rules.reasons.categories-by-number': ["Both hands are ",{"value":"hand"},". The numbers are level, so the category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.defining-categories': ["Both hands are ",{"value":"hand"},". The category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.defining-numbers': ["Both hands are ",{"value":"hand"},". The categories are level, so the number decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.lineage-categories': ["Both hands are ",{"value":"hand"},". The numbers are level, so the category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.lineage-number': ["Both hands are ",{"value":"hand"},". The top number decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.other-categories': ["Both hands are ",{"value":"hand"},". The other cards decide, by category: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.other-numbers': ["Both hands are ",{"value":"hand"},". The other cards decide, by number: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.rank': [{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.same-cards': "These are the same five cards.",
    'rules.spokenWord.answer': ["Answer “",{"value":"answer"},"”."],
    'rules.spokenWord.answered': [{"value":"who","cases":{"you":"You answer","other":[{"value":"player"}," answers"]}}," “",{"value":"answer"},"”, which is ",{"value":"correct","cases":{"true":"right","other":"wrong"}},"."],
    'rules.spokenWord.ask': ["Read out ",{"value":"card"},"."],
    'rules.spokenWord.asked': [{"value":"who","cases":{"you":"You read","other":[{"value":"player"}," reads"]}}," out ",{"value":"card"},"."],
    'rules.spokenWord.askedUnseen': [{"value":"who","cases":{"you":"You read","other":[{"value":"player"}," reads"]}}," out a verse."],
    'rules.spokenWord.kept': [{"value":"who","cases":{"you":"You win","other":[{"value":"player"}," wins"]}}," the card, ",{"value":"card"},"."],
    'rules.spokenWord.timeOut': "Give no answer.",
    'rules.spokenWord.timedOut': [{"value":"who","cases":{"you":"You give","other":[{"value":"player"}," gives"]}}," no answer."],
  },
};

export type RuleMessage =
  | 'rules.answers.book'
  | 'rules.answers.incomplete'
  | 'rules.answers.numbers'
  | 'rules.cutYourHeart.applied'
  | 'rules.cutYourHeart.discardedUnseen'
  | 'rules.cutYourHeart.goldPlayed'
  | 'rules.cutYourHeart.heartRevealed'
  | 'rules.cutYourHeart.heartSetAside'
  | 'rules.cutYourHeart.missed'
  | 'rules.cutYourHeart.pass'
  | 'rules.cutYourHeart.passed'
  | 'rules.cutYourHeart.play'
  | 'rules.cutYourHeart.played'
  | 'rules.cutYourHeart.redraw'
  | 'rules.cutYourHeart.setAside'
  | 'rules.cutYourHeart.tieBroken'
  | 'rules.cutYourHeart.tied'
  | 'rules.cutYourHeart.unanswered'
  | 'rules.describe.and'
  | 'rules.describe.deal'
  | 'rules.describe.discard'
  | 'rules.describe.discarded'
  | 'rules.describe.drew'
  | 'rules.describe.drewUnseen'
  | 'rules.describe.namesake'
  | 'rules.describe.player'
  | 'rules.describe.reshuffled'
  | 'rules.describe.result'
  | 'rules.describe.round'
  | 'rules.describe.starts'
  | 'rules.describe.you'
  | 'rules.errors.bothNeeds'
  | 'rules.errors.cannotSwap'
  | 'rules.errors.combinationCount'
  | 'rules.errors.deckChanged'
  | 'rules.errors.deckDiffers'
  | 'rules.errors.doesNotFit'
  | 'rules.errors.emptyCombination'
  | 'rules.errors.firstTurnDraw'
  | 'rules.errors.gameOver'
  | 'rules.errors.interruption'
  | 'rules.errors.layDownFirst'
  | 'rules.errors.mustSwap'
  | 'rules.errors.noWilds'
  | 'rules.errors.notHeld'
  | 'rules.errors.notYourTurn'
  | 'rules.errors.oneLaydown'
  | 'rules.errors.oneRedraw'
  | 'rules.errors.phase.discard'
  | 'rules.errors.phase.draw'
  | 'rules.errors.phase.play'
  | 'rules.errors.phase.round-over'
  | 'rules.errors.playOrPass'
  | 'rules.errors.promiseHands.phase.exchange'
  | 'rules.errors.promiseHands.phase.round-over'
  | 'rules.errors.promiseHands.phase.swap'
  | 'rules.errors.spokenWord.answerFirst'
  | 'rules.errors.spokenWord.askFirst'
  | 'rules.errors.strayCombination'
  | 'rules.errors.undeclaredWild'
  | 'rules.hands.covenant.alias'
  | 'rules.hands.covenant.description'
  | 'rules.hands.covenant.name'
  | 'rules.hands.covenantLine.alias'
  | 'rules.hands.covenantLine.description'
  | 'rules.hands.covenantLine.name'
  | 'rules.hands.fourNumbers.alias'
  | 'rules.hands.fourNumbers.description'
  | 'rules.hands.fourNumbers.name'
  | 'rules.hands.fourPromises.alias'
  | 'rules.hands.fourPromises.description'
  | 'rules.hands.fourPromises.name'
  | 'rules.hands.fullHand.alias'
  | 'rules.hands.fullHand.description'
  | 'rules.hands.fullHand.name'
  | 'rules.hands.harmony.alias'
  | 'rules.hands.harmony.description'
  | 'rules.hands.harmony.name'
  | 'rules.hands.harmonyLine.alias'
  | 'rules.hands.harmonyLine.description'
  | 'rules.hands.harmonyLine.name'
  | 'rules.hands.highHolyHand.alias'
  | 'rules.hands.highHolyHand.description'
  | 'rules.hands.highHolyHand.name'
  | 'rules.hands.holyHand.alias'
  | 'rules.hands.holyHand.description'
  | 'rules.hands.holyHand.name'
  | 'rules.hands.lineage.alias'
  | 'rules.hands.lineage.description'
  | 'rules.hands.lineage.name'
  | 'rules.hands.onePromise.alias'
  | 'rules.hands.onePromise.description'
  | 'rules.hands.onePromise.name'
  | 'rules.hands.simpleHand.alias'
  | 'rules.hands.simpleHand.description'
  | 'rules.hands.simpleHand.name'
  | 'rules.hands.threePromises.alias'
  | 'rules.hands.threePromises.description'
  | 'rules.hands.threePromises.name'
  | 'rules.hands.twoPromises.alias'
  | 'rules.hands.twoPromises.description'
  | 'rules.hands.twoPromises.name'
  | 'rules.logos66.add'
  | 'rules.logos66.added'
  | 'rules.logos66.advanced'
  | 'rules.logos66.declared'
  | 'rules.logos66.draw'
  | 'rules.logos66.laidDown'
  | 'rules.logos66.layDown'
  | 'rules.logos66.nameCategory'
  | 'rules.logos66.persecutionBegan'
  | 'rules.logos66.persecutionDealt'
  | 'rules.logos66.persecutionEnded'
  | 'rules.logos66.readNames'
  | 'rules.logos66.scored'
  | 'rules.logos66.stalled'
  | 'rules.logos66.stateChapters'
  | 'rules.logos66.swap'
  | 'rules.logos66.swapped'
  | 'rules.logos66.swappedUnseen'
  | 'rules.logos66.took'
  | 'rules.logos66.turnedUp'
  | 'rules.logos66.wentOut'
  | 'rules.needs.anyCategory'
  | 'rules.needs.anyLength'
  | 'rules.needs.atLeast'
  | 'rules.needs.atMost'
  | 'rules.needs.between'
  | 'rules.needs.exactly'
  | 'rules.needs.group'
  | 'rules.needs.run'
  | 'rules.needs.set'
  | 'rules.promiseBooks.bookWon'
  | 'rules.promiseBooks.play'
  | 'rules.promiseBooks.played'
  | 'rules.promiseHands.centreDealt'
  | 'rules.promiseHands.exchange'
  | 'rules.promiseHands.exchanged'
  | 'rules.promiseHands.exchangedUnseen'
  | 'rules.promiseHands.keep'
  | 'rules.promiseHands.kept'
  | 'rules.promiseHands.roundWon'
  | 'rules.promiseHands.shown'
  | 'rules.promiseHands.swap'
  | 'rules.promiseHands.swapped'
  | 'rules.promiseHands.tieBreak'
  | 'rules.reasons.categories-by-number'
  | 'rules.reasons.defining-categories'
  | 'rules.reasons.defining-numbers'
  | 'rules.reasons.lineage-categories'
  | 'rules.reasons.lineage-number'
  | 'rules.reasons.other-categories'
  | 'rules.reasons.other-numbers'
  | 'rules.reasons.rank'
  | 'rules.reasons.same-cards'
  | 'rules.spokenWord.answer'
  | 'rules.spokenWord.answered'
  | 'rules.spokenWord.ask'
  | 'rules.spokenWord.asked'
  | 'rules.spokenWord.askedUnseen'
  | 'rules.spokenWord.kept'
  | 'rules.spokenWord.timeOut'
  | 'rules.spokenWord.timedOut';
