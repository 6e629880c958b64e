# yaml-language-server: $schema=../../schemas/cards.schema.json
#
# The 66 cards, one from each book. To change a card, type another reference from the same book, then run
# `versedeck check`. The words and the red letters are filled in for you. Add `text` only to print part of a verse:
# one unbroken run of its words, copied from `versedeck verse`.
#
# A good verse is one that a child could learn. It fits its category, does not name its book or author, and is not
# repeated in another book. Spoken Word can score by numbers, so spread the well-known verses over low and high.
# Seven cards are red-letter. Mercy 14, Faith 15, Love 16, Promise 17 and Promise 18 make the only High Holy Hand.
#
# The verses, categories and numbers are this project's own, and model-labelled.

# Promise

- ref: Malachi 4:2
  category: promise
  number: 1

- ref: Jeremiah 29:11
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
  text:
    kjv: I will restore to you the years that the locust hath eaten
    bsb: I will repay you for the years eaten by locusts
    web: I will restore to you the years that the swarming locust has eaten
    rv1909: os restituiré los años que comió la oruga, la langosta, el pulgón, y el revoltón

- ref: Isaiah 40:31
  category: promise
  number: 7

- ref: John 3:16
  category: promise
  number: 8

- ref: Exodus 33:14
  category: promise
  number: 9

- ref: Ezekiel 36:26
  category: promise
  number: 10

- ref: Matthew 11:28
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

- ref: Judges 6:12
  category: promise
  number: 14

- ref: Amos 5:14
  category: promise
  number: 15

- ref: Obadiah 1:17
  category: promise
  number: 16

- ref: 2 Corinthians 12:9
  category: promise
  number: 17

- ref: Revelation 3:20
  category: promise
  number: 18

# Faith

- ref: Zechariah 4:6
  category: faith
  number: 1
  text:
    kjv: Not by might, nor by power, but by my spirit, saith the LORD of hosts.
    bsb: Not by might nor by power, but by My Spirit, says the LORD of Hosts.
    web: ‘Not by might, nor by power, but by my Spirit,’ says Yahweh of Armies.
    rv1909: No con ejército, ni con fuerza, sino con mi espíritu, ha dicho Jehová de los ejércitos.

- ref: Nahum 1:7
  category: faith
  number: 2

- ref: 2 Kings 6:16
  category: faith
  number: 3

- ref: Joshua 24:15
  category: faith
  number: 4
  text:
    kjv: as for me and my house, we will serve the LORD.
    bsb: As for me and my house, we will serve the LORD!
    web: as for me and my house, we will serve Yahweh.
    rv1909: yo y mi casa serviremos á Jehová.

- ref: James 2:17
  category: faith
  number: 5

- ref: Esther 4:14
  category: faith
  number: 6
  text:
    kjv: who knoweth whether thou art come to the kingdom for such a time as this?
    bsb: who knows if perhaps you have come to the kingdom for such a time as this?
    web: Who knows if you haven’t come to the kingdom for such a time as this?
    rv1909: ¿Y quién sabe si para esta hora te han hecho llegar al reino?

- ref: Hebrews 11:1
  category: faith
  number: 7

- ref: Daniel 3:17
  category: faith
  number: 8
  text:
    kjv: our God whom we serve is able to deliver us from the burning fiery furnace
    bsb: He is able to deliver us from the blazing fiery furnace
    web: our God whom we serve is able to deliver us from the burning fiery furnace
    rv1909: nuestro Dios á quien honramos, puede librarnos del horno de fuego ardiendo

- ref: 2 Timothy 4:7
  category: faith
  number: 9

- ref: Job 19:25
  category: faith
  number: 10

- ref: 1 Samuel 12:24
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

- ref: 1 Chronicles 22:19
  category: faith
  number: 16
  text:
    kjv: Now set your heart and your soul to seek the LORD your God
    bsb: Now set your heart and soul to seek the LORD your God.
    web: Now set your heart and your soul to follow Yahweh your God.
    rv1909: Poned, pues, ahora vuestros corazones y vuestros ánimos en buscar á Jehová vuestro Dios

# Love

- ref: 1 Peter 5:7
  category: love
  number: 1

- ref: Romans 5:8
  category: love
  number: 2

- ref: 2 John 1:6
  category: love
  number: 3

- ref: Galatians 5:22-23
  category: love
  number: 4

- ref: Leviticus 19:34
  category: love
  number: 5

- ref: Hosea 14:4
  category: love
  number: 6

- ref: Colossians 3:14
  category: love
  number: 7

- ref: Ecclesiastes 4:9-10
  category: love
  number: 8
  text:
    kjv: Two are better than one; because they have a good reward for their labour. For if they fall, the one will lift up his fellow
    bsb: Two are better than one, because they have a good return for their labor. For if one falls down, his companion can lift him up
    web: Two are better than one, because they have a good reward for their labor. For if they fall, the one will lift up his fellow
    rv1909: Mejores son dos que uno; porque tienen mejor paga de su trabajo. Porque si cayeren, el uno levantará á su compañero

- ref: Ruth 1:16
  category: love
  number: 9
  text:
    kjv: 'whither thou goest, I will go; and where thou lodgest, I will lodge: thy people shall be my people, and thy God my God'
    bsb: wherever you go, I will go, and wherever you live, I will live; your people will be my people, and your God will be my God.
    web: where you go, I will go; and where you stay, I will stay. Your people will be my people, and your God my God.
    rv1909: donde quiera que tú fueres, iré yo; y donde quiera que vivieres, viviré. Tu pueblo será mi pueblo, y tu Dios mi Dios.

- ref: Zephaniah 3:17
  category: love
  number: 10

- ref: Song of Solomon 8:7
  category: love
  number: 11

- ref: 3 John 1:4
  category: love
  number: 12

- ref: 1 John 4:8
  category: love
  number: 13

- ref: 1 Corinthians 13:13
  category: love
  number: 14

- ref: 1 Thessalonians 3:12
  category: love
  number: 15

- ref: Acts 20:35
  category: love
  number: 16

# Mercy

- ref: Numbers 6:24-26
  category: mercy
  number: 1

- ref: Titus 3:5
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

- ref: Jonah 2:7
  category: mercy
  number: 7

- ref: Psalm 23:6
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

- ref: Ezra 9:9
  category: mercy
  number: 13
  text:
    kjv: our God hath not forsaken us in our bondage, but hath extended mercy unto us
    bsb: our God has not forsaken us in our bondage, but He has extended to us grace
    web: our God has not forsaken us in our bondage, but has extended loving kindness to us
    rv1909: en nuestra servidumbre no nos desamparó nuestro Dios, antes inclinó sobre nosotros misericordia

- ref: Luke 15:20
  category: mercy
  number: 14

- ref: Lamentations 3:22-23
  category: mercy
  number: 15

- ref: Philemon 1:17-18
  category: mercy
  number: 16
