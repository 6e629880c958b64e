kind: verse-cards
title: Long
