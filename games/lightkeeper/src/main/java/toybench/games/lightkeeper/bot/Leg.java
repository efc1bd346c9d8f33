package toybench.games.lightkeeper.bot;

import java.util.List;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;

/**
 * The next few seconds of a quest, ending where it is safe to stand and think.
 *
 * @param target the progress to reach
 * @param mostHurts over the whole journey
 */
record Leg(Quest<Journey> whole, double target, int mostHurts) implements Quest<Journey> {
  private static final int LENGTH = 5 * Ticks.PER_SECOND;
  private static final int STANDING_TICKS = 40;

  static Leg from(Journey start, Quest<Journey> whole, boolean unhurt) {
    int mostHurts = unhurt ? start.count(Happening.Kind.HURT) : Integer.MAX_VALUE;
    return new Leg(whole, whole.progress(start) + LENGTH, mostHurts);
  }

  @Override
  public String name() {
    return whole.name();
  }

  @Override
  public List<InputFrame> moves() {
    return whole.moves();
  }

  @Override
  public boolean fulfilled(Journey journey) {
    return whole.fulfilled(journey)
        || (journey.hero().grounded() && progress(journey) >= target && safeToStand(journey));
  }

  @Override
  public boolean failed(Journey journey) {
    return whole.failed(journey) || journey.count(Happening.Kind.HURT) > mostHurts;
  }

  @Override
  public long cell(Journey journey) {
    return whole.cell(journey);
  }

  @Override
  public double progress(Journey journey) {
    return whole.progress(journey);
  }

  @Override
  public Vec3 place(Journey journey) {
    return whole.place(journey);
  }

  @Override
  public String describe(Journey journey) {
    return whole.describe(journey);
  }

  private boolean safeToStand(Journey journey) {
    Journey standing = journey.cheapCopy().orElseThrow();
    for (int tick = 0; tick < STANDING_TICKS && !failed(standing); tick++) {
      standing.step(InputFrame.NONE);
    }
    return !failed(standing) && standing.hero().grounded();
  }
}
