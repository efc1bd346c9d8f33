package toybench.games.monsterblock.rules;

/** The buttons. */
public enum Action {
  CLAW,
  /** Picks up a car, or throws the one in hand. */
  GRAB,
  STOMP
}
