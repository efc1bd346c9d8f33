package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;

/** The hero, as a boss meets it. */
public interface Challenger {
  Box box();

  /** Whether it is in a dash. */
  boolean dashing();

  /** Whether it has just come down onto the top of something. */
  boolean landsOn(Box target);

  /** Throws it upward, as off an enemy. */
  void bounce();

  /** Throws it back from a place, with no harm done. */
  void repel(int fromX);

  /** Takes a heart, unless it is invulnerable. */
  void hurt(int fromX);

  /** Blows it sideways for this tick. */
  void blow(double pixelsASecond);
}
