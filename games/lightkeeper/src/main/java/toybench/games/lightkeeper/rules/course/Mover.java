package toybench.games.lightkeeper.rules.course;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A moving platform or a press. */
public final class Mover {
  private static final double PRESS_RETURN = 0.25;
  private static final double PRESS_WARNING_SECONDS = 0.4;

  private final LevelSpec.Platform spec;
  private final Box range;
  private final double length;
  private final double outSeconds;
  private final double backSeconds;

  Mover(LevelSpec.Platform spec) {
    this.spec = spec;
    List<LevelSpec.Point> path = spec.path();
    range =
        path.stream()
            .map(point -> Box.ofTiles(point, spec.width(), spec.height()))
            .reduce(Box::joined)
            .orElseThrow();
    length = IntStream.range(1, path.size()).mapToDouble(this::legLength).sum();
    outSeconds = length / spec.speed();
    backSeconds =
        spec.kind() == LevelSpec.PlatformKind.PRESS ? outSeconds / PRESS_RETURN : outSeconds;
  }

  public LevelSpec.Platform spec() {
    return spec;
  }

  /** All that it ever covers. */
  public Box range() {
    return range;
  }

  public boolean solid() {
    return spec.kind() != LevelSpec.PlatformKind.LEDGE;
  }

  public Box at(int tick) {
    double time = timeInRound(tick) - spec.pause();
    double back = time - outSeconds - spec.pause();
    double share = 0;
    if (length > 0) {
      share = back > 0 ? 1 - back / backSeconds : Math.clamp(time / outSeconds, 0, 1);
    }
    return along(share * length);
  }

  /** Whether it is a press that is about to strike. */
  public boolean warning(int tick) {
    double untilStrike = spec.pause() - timeInRound(tick);
    return spec.kind() == LevelSpec.PlatformKind.PRESS
        && untilStrike > 0
        && untilStrike < PRESS_WARNING_SECONDS;
  }

  /** Whether it is a press that reached its far end in this tick. */
  public boolean strikes(int tick) {
    double end = spec.pause() + outSeconds;
    return spec.kind() == LevelSpec.PlatformKind.PRESS
        && timeInRound(tick) >= end
        && timeInRound(tick - 1) < end;
  }

  private double timeInRound(int tick) {
    double round = outSeconds + backSeconds + 2 * spec.pause();
    double time =
        Ticks.toSeconds(Math.max(0, tick)) + Objects.requireNonNullElse(spec.phase(), 0.0);
    return round == 0 ? 0 : time - round * Math.floor(time / round);
  }

  private Box along(double distance) {
    List<LevelSpec.Point> path = spec.path();
    double left = distance;
    for (int leg = 1; leg < path.size(); leg++) {
      double legLength = legLength(leg);
      if (left < legLength) {
        LevelSpec.Point from = path.get(leg - 1);
        double pixels = left / legLength * Tile.SIZE;
        return Box.ofTiles(from, spec.width(), spec.height())
            .moved(
                (int) Math.round((path.get(leg).x() - from.x()) * pixels),
                (int) Math.round((path.get(leg).y() - from.y()) * pixels));
      }
      left -= legLength;
    }
    return Box.ofTiles(path.getLast(), spec.width(), spec.height());
  }

  private double legLength(int leg) {
    LevelSpec.Point from = spec.path().get(leg - 1);
    LevelSpec.Point to = spec.path().get(leg);
    return new Vec2(to.x() - from.x(), to.y() - from.y()).length();
  }
}
