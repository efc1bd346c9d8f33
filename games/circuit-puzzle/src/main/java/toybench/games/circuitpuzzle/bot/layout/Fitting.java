package toybench.games.circuitpuzzle.bot.layout;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.bot.logic.Design;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** One try at fitting a design onto the board: it places the parts, and then routes the wires. */
public final class Fitting {
  private static final int NUDGES_A_STEP = 50;

  /** What a step of placing, and asking the router once, take in ticks. */
  private static final int PLACING_WORK = 100;

  private static final int ROUTING_WORK = 100;

  /** The span of a level in which the wires across tracks are planned to be drawn, in seconds. */
  private static final double LATEST_END = 20;

  /** The most time that is kept for drawing them. */
  private static final double LONGEST_RUSH = 4;

  private final Terrain terrain;
  private final Dice dice;
  private final Tuning.PlayRules play;
  private final Placement placement;
  private @Nullable Routing routing;
  private boolean unbuildable;

  /** The design must be {@link #conceivable}. */
  public Fitting(Terrain terrain, Design design, Tuning.PlayRules play, Dice dice) {
    this.terrain = terrain;
    this.play = play;
    this.dice = dice;
    placement = new Placement(terrain, design, dice);
  }

  /** Whether each part fits somewhere, and no wall shuts a fixed net off from its feed. */
  public static boolean conceivable(Terrain terrain, Design design) {
    return design.slots().stream().noneMatch(slot -> terrain.stancesOf(slot).isEmpty())
        && design.feeds().stream()
            .allMatch(feed ->
                !(feed.sink() instanceof Design.OnNet(int net))
                    || reaches(terrain, design, feed.source(), terrain.siteOf(net)));
  }

  public boolean over() {
    return unbuildable || (routing != null && (routing.failed() || routing.plan().isPresent()));
  }

  public Optional<Plan> plan() {
    return Optional.ofNullable(routing).flatMap(Routing::plan);
  }

  /** Returns the work that it took, in ticks. */
  public int step() {
    if (routing != null) {
      return ROUTING_WORK * (1 + routing.step());
    }
    for (int nudge = 0; nudge < NUDGES_A_STEP && !placement.settled(); nudge++) {
      placement.nudge();
    }
    if (placement.settled()) {
      unbuildable = !placement.buildable();
      Set<Spot> swept =
          terrain
              .tracks()
              .sweptDuring(
                  dice.between(0, LATEST_END),
                  play.moverPace() * (play.holdSeconds() + dice.between(0.1, LONGEST_RUSH)));
      routing = new Routing(terrain, placement, swept, dice);
    }
    return PLACING_WORK;
  }

  /** Whether a wire could get to a site from every fixed net that a source depends on. */
  private static boolean reaches(
      Terrain terrain, Design design, Design.End source, Terrain.Site site) {
    return switch (source) {
      case Design.OnNet(int net) -> site.distanceTo(terrain.siteOf(net)) < Terrain.UNREACHABLE;
      case Design.OnPin(int part, int _) ->
          design.feeds().stream()
              .filter(feed -> feed.sink() instanceof Design.OnPin input && input.part() == part)
              .allMatch(feed -> reaches(terrain, design, feed.source(), site));
    };
  }
}
