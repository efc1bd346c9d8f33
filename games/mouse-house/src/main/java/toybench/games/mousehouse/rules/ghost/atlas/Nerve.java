package toybench.games.mousehouse.rules.ghost.atlas;

/** How far out of its way a mouse goes to avoid a risk. */
public enum Nerve {
  /** The fastest way. */
  RECKLESS(0),
  BOLD(6),
  /** The safe way. */
  CAREFUL(120);

  private final double detourSeconds;

  Nerve(double detourSeconds) {
    this.detourSeconds = detourSeconds;
  }

  /** What a link is worth avoiding, in seconds. One long jump is worse than several fair ones. */
  double cost(Link link) {
    return link.seconds()
        + (link.hop() ? Route.HOP_SECONDS : 0)
        + detourSeconds * link.risk() * (0.25 + link.risk());
  }
}
