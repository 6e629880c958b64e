- ref: Juan 3:16
  text: Palabras de muestra.
