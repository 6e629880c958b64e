- ref: Romans 15:13
  category: hope
  number: 3
- { ref: Ps 23:1-2, category: hope }
- ref: jn 3.16
  category: love
  text: >-
    For God so loved
    the world
  redLetter: true
