package toybench.games.mousehouse.rules.ghost.atlas;

/** How far out of its way a mouse goes to avoid a risk. */
public enum Nerve {
  /** The fastest way. */
  RECKLESS(0),
  BOLD(6),
  /** The safe way. */
  CAREFUL(120);

  /** What a hop costs beyond its time, so that a mouse does not jump where it can run. */
  private static final double HOP_SECONDS = 0.15;

  /** How much a slight risk counts, for its size, beside a great one. */
  private static final double LEAST_WEIGHT = 0.25;

  private final double detourSeconds;

  Nerve(double detourSeconds) {
    this.detourSeconds = detourSeconds;
  }

  /** What a link is worth avoiding, in seconds. One long jump is worse than several fair ones. */
  double cost(Link link) {
    return link.seconds()
        + (link.hop() ? HOP_SECONDS : 0)
        + detourSeconds * link.risk() * (LEAST_WEIGHT + link.risk());
  }
}
