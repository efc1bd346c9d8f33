package toybench.games.mousehouse.rules.ghost.atlas;

/** A way of getting to a perch. */
public enum Gait {
  /** Along the ground. */
  WALK,
  /** Off an edge, or out of a toaster, with no jump. */
  DROP,
  /** A run, and a jump when the perch is in easy range or the ground ends. */
  JUMP,
  /** A jump from where it is. */
  VAULT,
  /** Straight up, and across only when it is high enough, which gets it round an overhang. */
  CLIMB,
  /** Out from under what it is going to, up past the edge, and back over it. */
  CURL,
  /** A run off the edge, and a jump at the last moment that still counts. */
  LUNGE
}
