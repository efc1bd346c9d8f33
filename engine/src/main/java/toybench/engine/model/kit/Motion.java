package toybench.engine.model.kit;

/** A clip as a function of time. */
@FunctionalInterface
public interface Motion {
  /** Changes a posture, which starts at rest, to how it is this many seconds into the clip. */
  void pose(Posture posture, double time);
}
