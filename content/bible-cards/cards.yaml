# yaml-language-server: $schema=../../schemas/cards.schema.json
#
# The 66 cards, one from each book. To change a card, type another reference from the same book, then run
# `versedeck check`. The words and the red letters are filled in for you. Add `text` only to print part of a verse:
# one unbroken run of its words, copied from `versedeck verse`.
#
# A good verse fits its category, does not name its book or author, and is not repeated in another book.
# Seven cards are red-letter. Mercy 14, Faith 15, Love 16, Promise 17 and Promise 18 make the only High Holy Hand.
#
# The verses, categories and numbers are this project's own, and model-labelled.

# Promise

- ref: Obadiah 1:21
  category: promise
  number: 1

- ref: Amos 9:13
  category: promise
  number: 2

- ref: Haggai 2:9
  category: promise
  number: 3

- ref: 2 Thessalonians 3:3
  category: promise
  number: 4

- ref: 1 Kings 17:14
  category: promise
  number: 5

- ref: Joel 2:25
  category: promise
  number: 6

- ref: Malachi 3:10
  category: promise
  number: 7

- ref: Acts 1:8
  category: promise
  number: 8

- ref: Exodus 33:14
  category: promise
  number: 9

- ref: Ezekiel 36:26
  category: promise
  number: 10

- ref: 2 Corinthians 12:9
  category: promise
  number: 11

- ref: Deuteronomy 33:27
  category: promise
  number: 12
  text:
    kjv: The eternal God is thy refuge, and underneath are the everlasting arms
    bsb: The eternal God is your dwelling place, and underneath are the everlasting arms.
    web: The eternal God is your dwelling place. Underneath are the everlasting arms.
    rv1909: El eterno Dios es tu refugio, y acá abajo los brazos eternos

- ref: Genesis 9:13
  category: promise
  number: 13

- ref: Joshua 21:45
  category: promise
  number: 14

- ref: Jeremiah 29:11
  category: promise
  number: 15

- ref: Isaiah 40:31
  category: promise
  number: 16

- ref: Matthew 11:28
  category: promise
  number: 17

- ref: Revelation 3:20
  category: promise
  number: 18

# Faith

- ref: 1 Chronicles 4:10
  category: faith
  number: 1

- ref: Nahum 1:7
  category: faith
  number: 2

- ref: 2 Kings 6:16
  category: faith
  number: 3

- ref: Zechariah 4:6
  category: faith
  number: 4

- ref: James 2:17
  category: faith
  number: 5

- ref: Esther 4:14
  category: faith
  number: 6

- ref: 1 Samuel 17:45
  category: faith
  number: 7

- ref: Daniel 3:17
  category: faith
  number: 8

- ref: 2 Timothy 4:7
  category: faith
  number: 9

- ref: Job 19:25
  category: faith
  number: 10

- ref: Galatians 2:20
  category: faith
  number: 11

- ref: Ephesians 2:8-9
  category: faith
  number: 12

- ref: Philippians 4:13
  category: faith
  number: 13

- ref: Proverbs 3:5-6
  category: faith
  number: 14

- ref: Mark 9:23
  category: faith
  number: 15

- ref: Hebrews 11:1
  category: faith
  number: 16

# Love

- ref: 3 John 1:2
  category: love
  number: 1

- ref: Judges 5:31
  category: love
  number: 2
  text:
    kjv: let them that love him be as the sun when he goeth forth in his might.
    bsb: may those who love You shine like the sun at its brightest.
    web: let those who love him be as the sun when it rises in its strength.
    rv1909: los que le aman, sean como el sol cuando nace en su fuerza.

- ref: 2 John 1:5
  category: love
  number: 3

- ref: 1 Thessalonians 4:9
  category: love
  number: 4

- ref: Leviticus 19:34
  category: love
  number: 5

- ref: Hosea 11:4
  category: love
  number: 6

- ref: Colossians 3:14
  category: love
  number: 7

- ref: Ecclesiastes 4:9-10
  category: love
  number: 8

- ref: 1 Peter 1:22-23
  category: love
  number: 9

- ref: Zephaniah 3:17
  category: love
  number: 10

- ref: Song of Solomon 8:7
  category: love
  number: 11

- ref: Ruth 1:17
  category: love
  number: 12

- ref: 1 John 4:8
  category: love
  number: 13

- ref: 1 Corinthians 13:13
  category: love
  number: 14

- ref: Romans 8:38-39
  category: love
  number: 15

- ref: John 3:16
  category: love
  number: 16

# Mercy

- ref: Philemon 1:17-18
  category: mercy
  number: 1

- ref: Ezra 9:8
  category: mercy
  number: 2

- ref: Jude 1:21
  category: mercy
  number: 3

- ref: Habakkuk 3:2
  category: mercy
  number: 4

- ref: Nehemiah 9:31
  category: mercy
  number: 5

- ref: 2 Samuel 9:7
  category: mercy
  number: 6

- ref: Jonah 4:11
  category: mercy
  number: 7

- ref: Titus 3:5
  category: mercy
  number: 8

- ref: 1 Timothy 1:15
  category: mercy
  number: 9

- ref: 2 Peter 3:9
  category: mercy
  number: 10

- ref: 2 Chronicles 7:14
  category: mercy
  number: 11

- ref: Micah 6:8
  category: mercy
  number: 12

- ref: Numbers 6:24-26
  category: mercy
  number: 13

- ref: Luke 15:20
  category: mercy
  number: 14

- ref: Lamentations 3:22-23
  category: mercy
  number: 15

- ref: Psalm 23:6
  category: mercy
  number: 16
