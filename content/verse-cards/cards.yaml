# yaml-language-server: $schema=../../schemas/cards.schema.json
#
# Type a reference, and the words and the red letters are filled in for you. Run `versedeck check` after a change.
# The choice of verses and their categories are this project's own, and model-labelled.

- ref: Isaiah 40:31
  category: hope
- ref: Lamentations 3:22-23
  category: hope
- ref: John 16:33
  category: hope
- ref: Romans 15:13
  category: hope

- ref: Psalm 23:1
  category: trust
- ref: Psalm 56:3
  category: trust
- ref: Proverbs 3:5-6
  category: trust
- ref: 1 Peter 5:7
  category: trust

- ref: John 3:16
  category: love
- ref: John 13:34
  category: love
- ref: Romans 5:8
  category: love
- ref: 1 John 4:19
  category: love
