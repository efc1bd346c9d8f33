package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;

/** How one kind of boss fights. It keeps no state of its own: that is all in the {@link Duel}. */
interface Tactics {

  static Tactics of(BossSpec.Style style) {
    return switch (style) {
      case BOAR -> new Boar();
      case MOTH -> new Moth();
      case FOREMAN -> new Foreman();
      case STORM -> new Storm();
    };
  }

  /** Its size, and where it waits for the fight. */
  Box start(Box room);

  /** Plays a tick of any pose but hurt and defeated. */
  Boss.Cue act(Duel duel, Course.Lair lair, Challenger hero);

  /** Whether the hero, who is touching it while it lies open, has struck it in the right way. */
  boolean struckBy(Challenger hero, Box body);
}
