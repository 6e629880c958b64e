# yaml-language-server: $schema=../../schemas/books.schema.json
# The 27 books, in order. The deck holds three copies of each.
# `emblem` and `description` may be left out. These emblems and descriptions are model-labelled.

- book: Matt
  name: Matthew
  abbreviation: Matt
  category: gospels
  chapters: 28
  emblem: winged-man
  description: Jesus, the promised King, teaches the kingdom

- book: Mark
  name: Mark
  abbreviation: Mark
  category: gospels
  chapters: 16
  emblem: lion
  description: Jesus, the Son of God, comes to serve

- book: Luke
  name: Luke
  abbreviation: Luke
  category: gospels
  chapters: 24
  emblem: ox
  description: Jesus, the Saviour, seeks the lost

- book: John
  name: John
  abbreviation: John
  category: gospels
  chapters: 21
  emblem: eagle
  description: Jesus, the Word made flesh, gives life

- book: Acts
  name: Acts
  abbreviation: Acts
  category: history
  chapters: 28
  emblem: ship
  description: The Spirit sends the church into the world

- book: Rom
  name: Romans
  abbreviation: Rom
  category: pauline
  chapters: 16
  emblem: scales
  description: Sinners are made right with God by faith

- book: 1Cor
  name: 1 Corinthians
  abbreviation: 1Cor
  category: pauline
  chapters: 16
  emblem: cup
  description: A divided church is called to love

- book: 2Cor
  name: 2 Corinthians
  abbreviation: 2Cor
  category: pauline
  chapters: 13
  emblem: jar
  description: God’s power shines in jars of clay

- book: Gal
  name: Galatians
  abbreviation: Gal
  category: pauline
  chapters: 6
  emblem: grapes
  description: Set free in Christ, to bear the Spirit’s fruit

- book: Eph
  name: Ephesians
  abbreviation: Eph
  category: pauline
  chapters: 6
  emblem: helmet
  description: One body in Christ, in the armour of God

- book: Phil
  name: Philippians
  abbreviation: Php
  category: pauline
  chapters: 4
  emblem: laurel
  description: Rejoice, and press on toward the prize

- book: Col
  name: Colossians
  abbreviation: Col
  category: pauline
  chapters: 4
  emblem: orb
  description: Christ is supreme over all creation

- book: 1Thess
  name: 1 Thessalonians
  abbreviation: 1Th
  category: pauline
  chapters: 5
  emblem: trumpet
  description: 'Take comfort: the Lord will come again'

- book: 2Thess
  name: 2 Thessalonians
  abbreviation: 2Th
  category: pauline
  chapters: 3
  emblem: hourglass
  description: Stand firm and work until the Lord comes

- book: 1Tim
  name: 1 Timothy
  abbreviation: 1Tim
  category: pauline
  chapters: 6
  emblem: pillar
  description: How to lead the church, the pillar of truth

- book: 2Tim
  name: 2 Timothy
  abbreviation: 2Tim
  category: pauline
  chapters: 4
  emblem: torch
  description: 'Paul’s last charge: pass on the faith'

- book: Titus
  name: Titus
  abbreviation: Tit
  category: pauline
  chapters: 3
  emblem: shell
  description: Washed by grace, and ready for good works

- book: Phlm
  name: Philemon
  abbreviation: Phm
  category: pauline
  chapters: 1
  emblem: broken-chain
  description: No longer a slave, but a dear brother

- book: Heb
  name: Hebrews
  abbreviation: Heb
  category: general
  chapters: 13
  emblem: lampstand
  description: Jesus, high priest of a better covenant

- book: Jas
  name: James
  abbreviation: Jas
  category: general
  chapters: 5
  emblem: bridle
  description: Live out your faith, and bridle your tongue

- book: 1Pet
  name: 1 Peter
  abbreviation: 1Pet
  category: general
  chapters: 5
  emblem: empty-tomb
  description: A living hope for those who suffer

- book: 2Pet
  name: 2 Peter
  abbreviation: 2Pet
  category: general
  chapters: 3
  emblem: lamp
  description: God’s word is a lamp until the day dawns

- book: 1John
  name: 1 John
  abbreviation: 1Jn
  category: general
  chapters: 5
  emblem: shining-heart
  description: God is light, and God is love

- book: 2John
  name: 2 John
  abbreviation: 2Jn
  category: general
  chapters: 1
  emblem: footprints
  description: Walk in truth and love; beware of deceivers

- book: 3John
  name: 3 John
  abbreviation: 3Jn
  category: general
  chapters: 1
  emblem: door
  description: Welcome those who travel for the gospel

- book: Jude
  name: Jude
  abbreviation: Jude
  category: general
  chapters: 1
  emblem: tower
  description: Contend for the faith against false teachers

- book: Rev
  name: Revelation
  abbreviation: Rev
  category: prophecy
  chapters: 22
  emblem: lamb
  description: The Lamb triumphs, and all is made new
