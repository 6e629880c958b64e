// The numbers of each game. The engines, the checks and the rulebooks all read them here.

export const SPOKEN_WORD = {
  sides: 2,
  minCardsForPlayers: 12,
  minCardsForTeams: 20,
  secondsToAnswer: 30,
} as const;

export const PROMISE_BOOKS = {
  minPlayers: 3,
  maxPlayers: 5,
  /** By the number of players. */
  handSizes: { 3: 16, 4: 16, 5: 12 },
} as const;

export const PROMISE_HANDS = {
  minPlayers: 2,
  maxPlayers: 6,
  handSize: 5,
  rounds: 10,
} as const;

export const LOGOS_66 = {
  minPlayers: 2,
  maxPlayers: 6,
  handSize: 10,
  objectives: 5,
  maxObjectiveCards: 10,
  copies: { book: 3, wild: 5, 'sola-scriptura': 2, persecution: 2 },
  /** A round ends with nobody out when this many draws have found the pile empty since a card reached the table. */
  emptyDrawsToStall: 3,
  pointsPerCardLeft: 1,
  pointsForNotLayingDown: 10,
} as const;

export const CUT_YOUR_HEART = {
  /** Without The Counsel. */
  minPlayers: 2,
  maxPlayers: 6,
  handSize: 7,
  pointsPerSword: 1,
  pointsForGold: 5,
  /** Under the house option only. */
  penaltyPerMiss: 1,
  /** Six full hands, and as many again face up. */
  minSwords: 84,
  minSwordsPerHeart: 8,
  goldCards: 6,
  moonCards: 5,
} as const;
