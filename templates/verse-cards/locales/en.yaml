# The words that only this kind of deck has. docs/messages.md explains this file.

# On the cards of a passage that runs on.
cards:
  part: '{part} of {parts}'
  referenceWithPart: '{reference} ({part} of {parts})'
