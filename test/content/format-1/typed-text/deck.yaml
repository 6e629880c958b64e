kind: verse-cards
title: Typed
translation: Muestra
language: es
notice: Una muestra.
