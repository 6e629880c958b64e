# yaml-language-server: $schema=../../schemas/gold.schema.json
#
# The six Gold Cards. A Gold Card defeats any heart, so each verse speaks of God's power to change the whole heart.
# To change one, type another reference that is not among the swords, then run `versedeck check`.
#
# This list is this project's own, and model-labelled.

- ref: Psalm 51:10
- ref: Ezekiel 36:26
- ref: John 8:36
- ref: Romans 8:37
- ref: 1 Corinthians 15:57
- ref: 2 Corinthians 5:17
