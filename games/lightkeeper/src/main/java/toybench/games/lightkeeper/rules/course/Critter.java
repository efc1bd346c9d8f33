package toybench.games.lightkeeper.rules.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** An enemy on its patrol. */
public final class Critter {
  private static final int SHOT_SIZE = 6;

  /** A hopper sits still for the rest of each beat. */
  private static final double AIRBORNE = 0.6;

  private final EnemySpec spec;
  private final Box home;
  private final double spanX;
  private final double spanY;
  private final double span;
  private final double pace;
  private final double phase;
  private final Box range;

  Critter(LevelSpec.Patrol patrol, EnemySpec spec, double pace) {
    this.spec = spec;
    this.pace = pace;
    phase = Objects.requireNonNullElse(patrol.phase(), 0.0);
    Box tile = Box.ofTiles(patrol.at(), 1, 1);
    home =
        new Box(
            tile.centreX() - spec.width() / 2,
            tile.bottom() - spec.height(),
            spec.width(),
            spec.height());
    spanX = (patrol.to().x() - patrol.at().x()) * (double) Tile.SIZE;
    spanY = (patrol.to().y() - patrol.at().y()) * (double) Tile.SIZE;
    span = new Vec2(spanX, spanY).length();
    range = home.joined(home.moved((int) spanX, (int) spanY)).grown((int) spec.sway() + SHOT_SIZE);
  }

  public EnemySpec spec() {
    return spec;
  }

  /** Where it starts. A thread hangs from above here. */
  public Box home() {
    return home;
  }

  /** All that it or its shots ever cover. */
  public Box range() {
    return range;
  }

  public Box at(int tick) {
    double share = share(tick);
    double beat = beatShare(tick);
    double lift =
        switch (spec.gait()) {
          case HOP -> beat < AIRBORNE ? 4 * beat / AIRBORNE * (1 - beat / AIRBORNE) : 0;
          case FLY -> StrictMath.sin(2 * Math.PI * beat);
          case WALK, HANG, SHOOT -> 0;
        };
    return home.moved(
        (int) Math.round(spanX * share), (int) Math.round(spanY * share - lift * spec.sway()));
  }

  /** 1 for right, -1 for left. */
  public int facing(int tick) {
    boolean outward = spec.gait() == EnemySpec.Gait.SHOOT || lap(tick) < 1;
    return (spanX >= 0) == outward ? 1 : -1;
  }

  /** How far through a hop, a wing beat or the wait for a shot it is, from 0 to 1. */
  public double beatShare(int tick) {
    double beats = seconds(tick) / spec.beat();
    return beats - Math.floor(beats);
  }

  /** Its shots that are in the air. */
  public List<Box> shots(int tick) {
    if (spec.gait() != EnemySpec.Gait.SHOOT) {
      return List.of();
    }
    List<Box> shots = new ArrayList<>();
    double apart = spec.speed() * spec.beat();
    for (double flown = beatShare(tick) * apart;
        flown < span;
        flown += Math.max(apart, SHOT_SIZE)) {
      shots.add(
          new Box(
              home.centreX() - SHOT_SIZE / 2 + (int) Math.round(spanX * flown / span),
              home.centreY() - SHOT_SIZE / 2 + (int) Math.round(spanY * flown / span),
              SHOT_SIZE,
              SHOT_SIZE));
    }
    return shots;
  }

  private double share(int tick) {
    double lap = lap(tick);
    return lap < 1 ? lap : 2 - lap;
  }

  /** From 0 to 1 on the way out, and on to 2 on the way back. */
  private double lap(int tick) {
    if (span == 0 || spec.gait() == EnemySpec.Gait.SHOOT) {
      return 0;
    }
    double moving = seconds(tick);
    if (spec.gait() == EnemySpec.Gait.HOP) {
      moving =
          spec.beat()
              * (Math.floor(moving / spec.beat()) + Math.min(1, beatShare(tick) / AIRBORNE));
    }
    double laps = moving * spec.speed() / span;
    return laps - 2 * Math.floor(laps / 2);
  }

  private double seconds(int tick) {
    return (Ticks.toSeconds(tick) + phase) * pace;
  }
}
