kind: verse-cards
title: Typed
translation: Sample
notice: A sample.
