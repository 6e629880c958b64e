#
# Each story is from the verses that it cites, or says that it is tradition. The emblems are all tradition.
# In a story, write **bold**, *italics*, and :fish: for a symbol. Any field may be left out.

- id: peter
  name: Peter
  known_as: Simon, son of Jona
  place: 1
  story: ":fish: A **fisherman** of Bethsaida. Jesus named him *Cephas*, a stone (John 1:42, 44)."
  passage: Matthew 16:16
  shade: blue
  emblem: keys

- id: andrew
  name: Andrew
  known_as: Peter’s brother
  place: 2
  story: ":fish: A **fisherman**. He told Jesus of the boy with five loaves (John 6:8–9)."
  passage: John 1:41
  shade: blue
  emblem: saltire

- id: james
  name: James
  known_as: Son of Zebedee
  place: 3
  story: ":fish: A **fisherman**. Herod had him killed with the sword (Acts 12:1–2)."
  passage: Matthew 4:22
  shade: wine
  emblem: shell

- id: john
  name: John
  known_as: Son of Zebedee
  place: 4
  story: ":fish: A **fisherman**. Jesus called him and his brother *sons of thunder* (Mark 3:17)."
  passage: Acts 4:20
  shade: wine
  emblem: cup

- id: philip
  name: Philip
  known_as: Of Bethsaida
  place: 5
  story: "Jesus found him, and he went and found **Nathanael** (John 1:43–45)."
  passage: John 1:46
  shade: green
  emblem: loaves

- id: bartholomew
  name: Bartholomew
  known_as: Named beside Philip
  place: 6
  story: "*By tradition* he is **Nathanael**, whom Jesus saw under the fig tree (John 1:48)."
  passage: John 1:49
  shade: green
  emblem: figs

- id: thomas
  name: Thomas
  known_as: Called Didymus
  place: 7
  story: "He would not believe until he had seen the **risen Lord** (John 20:24–29)."
  passage: John 20:28
  shade: purple
  emblem: square

- id: matthew
  name: Matthew
  known_as: The publican
  place: 8
  story: "A **tax collector**, who was at his work when Jesus called him."
  passage: Matthew 9:9
  shade: purple
  emblem: purses

- id: james-of-alphaeus
  name: James
  known_as: Son of Alphaeus
  place: 9
  story: "Scripture gives no word of his. He prayed in the **upper room** (Acts 1:13–14)."
  passage: Mark 3:14
  shade: blue
  emblem: saw

- id: thaddaeus
  name: Thaddaeus
  known_as: Or Lebbaeus
  place: 10
  story: "*By tradition* he is the **other Judas**, whom Luke lists (Luke 6:16)."
  passage: John 14:22
  shade: wine
  emblem: ship

- id: simon
  name: Simon
  known_as: The Canaanite
  place: 11
  story: "Luke calls him **Zelotes**, the zealot (Luke 6:15). Jesus sent him out to preach."
  passage: Matthew 10:7
  shade: green
  emblem: fish

- id: matthias
  name: Matthias
  known_as: Chosen by lot
  story: "He took the place of **Judas Iscariot**, who betrayed Jesus (Acts 1:21–25)."
  passage: Acts 1:26
  shade: purple
  emblem: axe
