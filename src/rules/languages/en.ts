// Written by `npm run messages` from the `rules` sections of the bundled locales/en.yaml files. Edit those.
import type { RulesLanguage } from '../phrases.js';

export const en: RulesLanguage = {
  tag: 'en',
  messages: {
    'rules.errors.bothNeeds': [{"value":"first"}," and ",{"value":"second"}],
    'rules.errors.cannotSwap': [{"value":"solaScriptura"}," needs a card to give, and an opponent who has laid down this round."],
    'rules.errors.combinationCount': ["The objective asks for ",{"value":"asked","as":"cardinal","cases":{"one":[{"value":"asked","as":"number"}," combination"],"other":[{"value":"asked","as":"number"}," combinations"]}},", not ",{"value":"given"},"."],
    'rules.errors.deckChanged': ["This game was dealt from another deck: this one has no card ",{"value":"card"},"."],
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
    'rules.needs.anyCategory': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of any one category"],
    'rules.needs.anyLength': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of any length"],
    'rules.needs.atLeast': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"min","as":"cardinal","cases":{"one":[{"value":"min","as":"number"}," chapter"],"other":[{"value":"min","as":"number"}," chapters"]}}," or more"],
    'rules.needs.atMost': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"max","as":"cardinal","cases":{"one":[{"value":"max","as":"number"}," chapter"],"other":[{"value":"max","as":"number"}," chapters"]}}," or fewer"],
    'rules.needs.between': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"min"}," to ",{"value":"max","as":"cardinal","cases":{"one":[{"value":"max","as":"number"}," chapter"],"other":[{"value":"max","as":"number"}," chapters"]}}],
    'rules.needs.exactly': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," of ",{"value":"chapters","as":"cardinal","cases":{"one":[{"value":"chapters","as":"number"}," chapter"],"other":[{"value":"chapters","as":"number"}," chapters"]}}],
    'rules.needs.group': [{"value":"size","as":"cardinal","cases":{"one":[{"value":"size","as":"number"}," book"],"other":[{"value":"size","as":"number"}," books"]}}," from ",{"value":"group"}],
    'rules.needs.run': ["a run of ",{"value":"size"}],
    'rules.needs.set': [{"value":"size","as":"cardinal","cases":{"=2":"a pair","other":["a set of ",{"value":"size"}]}}],
    'rules.reasons.categories-by-number': ["Both hands are ",{"value":"hand"},". The numbers are level, so the category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.defining-categories': ["Both hands are ",{"value":"hand"},". The category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.defining-numbers': ["Both hands are ",{"value":"hand"},". The categories are level, so the number decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.lineage-categories': ["Both hands are ",{"value":"hand"},". The numbers are level, so the category decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.lineage-number': ["Both hands are ",{"value":"hand"},". The top number decides: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.other-categories': ["Both hands are ",{"value":"hand"},". The other cards decide, by category: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.other-numbers': ["Both hands are ",{"value":"hand"},". The other cards decide, by number: ",{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.rank': [{"value":"winner"}," beats ",{"value":"loser"},"."],
    'rules.reasons.same-cards': "These are the same five cards.",
  },
};

export type RuleMessage =
  | 'rules.errors.bothNeeds'
  | 'rules.errors.cannotSwap'
  | 'rules.errors.combinationCount'
  | 'rules.errors.deckChanged'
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
  | 'rules.needs.anyCategory'
  | 'rules.needs.anyLength'
  | 'rules.needs.atLeast'
  | 'rules.needs.atMost'
  | 'rules.needs.between'
  | 'rules.needs.exactly'
  | 'rules.needs.group'
  | 'rules.needs.run'
  | 'rules.needs.set'
  | 'rules.reasons.categories-by-number'
  | 'rules.reasons.defining-categories'
  | 'rules.reasons.defining-numbers'
  | 'rules.reasons.lineage-categories'
  | 'rules.reasons.lineage-number'
  | 'rules.reasons.other-categories'
  | 'rules.reasons.other-numbers'
  | 'rules.reasons.rank'
  | 'rules.reasons.same-cards';
