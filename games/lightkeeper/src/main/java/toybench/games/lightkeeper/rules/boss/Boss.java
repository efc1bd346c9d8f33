package toybench.games.lightkeeper.rules.boss;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;

/** A boss in its lair. It is stepped from the start of its fight. */
public interface Boss {
  /** Which of its animations shows. */
  enum Pose {
    IDLE,
    WINDUP,
    ATTACK,
    OPEN,
    HURT,
    DEFEATED
  }

  /** What it did in a tick. */
  enum Cue {
    NONE,
    WINDUP,
    ATTACK,
    /** It struck a wall or the floor. */
    CRASH,
    HIT,
    /** It was hit, and its next phase begins. */
    ENRAGED,
    DOWN
  }

  /** One that waits for its fight. */
  static Boss in(Course.Lair lair) {
    return new Duel(lair);
  }

  Cue step(Course.Lair lair, Challenger hero);

  Box box();

  /** 1 for right, -1 for left. */
  int facing();

  Pose pose();

  /** The ticks since its pose began. */
  int poseTicks();

  int hitsTaken();

  default boolean defeated() {
    return pose() == Pose.DEFEATED;
  }

  /** Its second phase begins when it has half its hits left. */
  default boolean enraged(Course.Lair lair) {
    return hitsTaken() >= Math.ceilDiv(lair.hits(), 2);
  }

  List<Threat> threats();

  /** A small number that differs between the stages of its attack, for the prover's cells. */
  int stage();

  Boss copy();

  void hash(StateHash hash);
}
