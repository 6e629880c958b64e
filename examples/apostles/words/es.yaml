# The Spanish of this deck's own words: by field, each English phrase with its translation. It is model-translated.
# `versedeck init` puts these in place of the English.

title:
  The Twelve: Los Doce

subtitle:
  The apostles of Jesus: Los apóstoles de Jesús

blurb:
  Twelve cards, with what Scripture tells of each apostle and the emblem that tradition gave him.:
    Doce cartas, con lo que la Escritura cuenta de cada apóstol y el emblema que le dio la tradición.

name:
  Peter: Pedro
  Andrew: Andrés
  James: Jacobo
  John: Juan
  Philip: Felipe
  Bartholomew: Bartolomé
  Thomas: Tomás
  Matthew: Mateo
  Thaddaeus: Tadeo
  Simon: Simón
  Matthias: Matías

known_as:
  Simon, son of Jona: Simón, hijo de Jonás
  Peter’s brother: Hermano de Pedro
  Son of Zebedee: Hijo de Zebedeo
  Of Bethsaida: De Betsaida
  Named beside Philip: Nombrado junto a Felipe
  Called Didymus: Llamado Dídimo
  The publican: El publicano
  Son of Alphaeus: Hijo de Alfeo
  Or Lebbaeus: O Lebeo
  The Canaanite: El cananita
  Chosen by lot: Elegido por suertes

story:
  ":fish: A **fisherman** of Bethsaida. Jesus named him *Cephas*, a stone (John 1:42, 44).":
    ":fish: **Pescador** de Betsaida. Jesús lo llamó *Cefas*, piedra (Juan 1:42, 44)."
  ":fish: A **fisherman**. He told Jesus of the boy with five loaves (John 6:8–9).":
    ":fish: **Pescador**. Le habló a Jesús del muchacho de los cinco panes (Juan 6:8–9)."
  ":fish: A **fisherman**. Herod had him killed with the sword (Acts 12:1–2).":
    ":fish: **Pescador**. Herodes lo mandó matar a espada (Hechos 12:1–2)."
  ":fish: A **fisherman**. Jesus called him and his brother *sons of thunder* (Mark 3:17).":
    ":fish: **Pescador**. A él y a su hermano Jesús los llamó *hijos del trueno* (Marcos 3:17)."
  "Jesus found him, and he went and found **Nathanael** (John 1:43–45).":
    "Jesús lo halló, y él fue y halló a **Natanael** (Juan 1:43–45)."
  "*By tradition* he is **Nathanael**, whom Jesus saw under the fig tree (John 1:48).":
    "*Según la tradición* es **Natanael**, a quien Jesús vio bajo la higuera (Juan 1:48)."
  "He would not believe until he had seen the **risen Lord** (John 20:24–29).":
    "No quiso creer hasta ver al **Señor resucitado** (Juan 20:24–29)."
  "A **tax collector**, who was at his work when Jesus called him.":
    "**Cobrador de impuestos**. Estaba trabajando cuando Jesús lo llamó."
  "Scripture gives no word of his. He prayed in the **upper room** (Acts 1:13–14).":
    "La Escritura no recoge palabra suya. Oró en el **aposento alto** (Hechos 1:13–14)."
  "*By tradition* he is the **other Judas**, whom Luke lists (Luke 6:16).":
    "*Según la tradición* es el **otro Judas**, que nombra Lucas (Lucas 6:16)."
  "Luke calls him **Zelotes**, the zealot (Luke 6:15). Jesus sent him out to preach.":
    "Lucas lo llama **Celador**, o zelote (Lucas 6:15). Jesús lo envió a predicar."
  "He took the place of **Judas Iscariot**, who betrayed Jesus (Acts 1:21–25).":
    "Ocupó el lugar de **Judas Iscariote**, que traicionó a Jesús (Hechos 1:21–25)."
