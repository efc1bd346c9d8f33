package toybench.games.circuitpuzzle.rules;

import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Something that happened in a tick, for the view to show and sound. */
public record Happening(Kind kind, Spot at) {
  /** What happened. */
  public enum Kind {
    /** A wire was drawn that joins no two parts, or that brings a hazard. */
    WIRED,
    /** A wire was drawn that joins parts which were apart, and brings no short, fight or loop. */
    CONNECTED,
    PLACED,
    SHIFTED,
    ERASED,
    FLIPPED,
    UNDONE,
    REDONE,
    /** The move was not possible. */
    REFUSED,
    /** A short, a fight, an oscillation or an overload has begun. */
    HAZARD,
    /** A moving obstacle has cut a wire. */
    CUT,
    REPAIRED,
    WRONG_REPAIR,
    /** Every row passes, and now has to hold. */
    WORKING,
    SOLVED,
    /** The time or the repairs have run out. */
    FAILED
  }
}
