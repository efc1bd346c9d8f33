package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;

/**
 * Something that a boss has let loose.
 *
 * @param warning whether it is only being announced, and does no harm yet
 */
public record Threat(Kind kind, Box box, boolean warning) {

  /** What it looks like. */
  public enum Kind {
    ACORN,
    SHARD,
    DUST,
    WAVE,
    SAW,
    ORB,
    /** An orb that has been knocked back. */
    SPARK,
    /** A column of lightning. */
    BOLT
  }
}
