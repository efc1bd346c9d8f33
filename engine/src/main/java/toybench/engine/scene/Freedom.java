package toybench.engine.scene;

/** Something that a designer may do to an item. */
public enum Freedom {
  /** Move it along the ground. */
  SLIDE,
  LIFT,
  TURN,
  WIDEN,
  HEIGHTEN,
  DEEPEN,
  /** Add, copy and delete it. Without this a level has exactly one. */
  MULTIPLY
}
