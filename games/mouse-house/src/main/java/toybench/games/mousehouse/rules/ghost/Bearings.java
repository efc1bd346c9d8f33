package toybench.games.mousehouse.rules.ghost;

import java.util.Optional;
import toybench.engine.sim.StateHash;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;

/**
 * The atlas that a race goes by. When the course or its numbers change, a new one is made a slice a
 * tick, and the old one serves meanwhile.
 */
final class Bearings {
  private Survey inUse;
  private Survey newest;
  private int slices;

  Bearings(Survey survey) {
    inUse = survey;
    newest = survey;
  }

  Bearings(Bearings other) {
    inUse = other.inUse;
    newest = other.newest;
    slices = other.slices;
  }

  /** The first is made in the countdown. Whatever is left of it is done here. */
  Atlas atlas() {
    return inUse.finish();
  }

  /** The atlas, unless the first is still being made, which this then helps along. */
  Optional<Atlas> atlasIfReady() {
    return inUse.advance();
  }

  /** Whether no newer atlas is being made. */
  boolean upToDate() {
    return newest.equals(inUse);
  }

  /** Called once a tick. */
  void keepUp(Course course) {
    if (!newest.suits(course)) {
      newest = inUse.suits(course) ? inUse : new Survey(course);
      slices = 0;
    }
    if (!upToDate() && newest.within(++slices).isPresent()) {
      inUse = newest;
    }
  }

  void hash(StateHash hash) {
    hash.add(slices);
  }
}
