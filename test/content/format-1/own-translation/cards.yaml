- John 1:1
- ref: John 1:2
  text: red words
