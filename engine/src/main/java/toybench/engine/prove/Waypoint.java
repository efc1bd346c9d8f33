package toybench.engine.prove;

/**
 * A state that the search has reached, and how. The state is never stepped again, only copied.
 *
 * @param progress the quest's hint for the state
 */
record Waypoint<S>(S state, Trail trail, double progress) {
  /** Higher for getting further, and for getting there sooner. */
  double merit() {
    return progress - trail.ticks();
  }
}
