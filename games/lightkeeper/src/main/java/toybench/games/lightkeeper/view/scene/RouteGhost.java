package toybench.games.lightkeeper.view.scene;

import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.ui.game.TileArt.Figure;
import toybench.ui.pixel.Raster;

/**
 * The hero on a proof's route. A route holds only its middle, so the pose is read off its moves.
 */
record RouteGhost(Sprites sprites) {
  /** In pixels a tick: more than any run or wall jump. */
  private static final int DASHING = 6;

  /** At the top of a jump it keeps its height for no more ticks than this. */
  private static final int HANG = 8;

  private static final Box BODY = Hero.standingIn(new Point(0, 0));

  Figure at(List<Vec3> route, int wanted) {
    int tick = Math.clamp(wanted, 0, route.size() - 1);
    Raster frame =
        HeroFigure.posed(sprites, Palette.DEFAULT, pose(route, tick), Ticks.toSeconds(tick));
    Raster picture = new Raster(frame.width(), frame.height());
    picture.draw(frame, 0, 0, facesLeft(route, tick));
    Vec3 middle = route.get(tick);
    int feet = (int) Math.round(middle.y()) + BODY.bottom() - BODY.centreY();
    return new Figure(
        picture, (int) Math.round(middle.x()) - frame.width() / 2, feet - frame.height());
  }

  private static Hero.Pose pose(List<Vec3> route, int tick) {
    Vec3 step = step(route, tick);
    if (step.y() != 0) {
      return step.y() < 0 ? Hero.Pose.JUMP : Hero.Pose.FALL;
    }
    if (Math.abs(step.x()) >= DASHING) {
      return Hero.Pose.DASH;
    }
    if (nearestClimb(route, tick, -1) < 0 && nearestClimb(route, tick, 1) > 0) {
      return Hero.Pose.JUMP;
    }
    return step.x() == 0 ? Hero.Pose.IDLE : Hero.Pose.RUN;
  }

  /** The first move up or down in the few ticks before or after one; 0 if there is none. */
  private static double nearestClimb(List<Vec3> route, int tick, int direction) {
    return IntStream.rangeClosed(1, HANG)
        .mapToDouble(ticks -> step(route, tick + direction * ticks).y())
        .filter(down -> down != 0)
        .findFirst()
        .orElse(0);
  }

  private static boolean facesLeft(List<Vec3> route, int tick) {
    int moved = tick;
    while (moved > 0 && step(route, moved).x() == 0) {
      moved--;
    }
    return step(route, moved).x() < 0;
  }

  private static Vec3 step(List<Vec3> route, int tick) {
    if (tick < 1 || tick >= route.size()) {
      return Vec3.ZERO;
    }
    Vec3 from = route.get(tick - 1);
    return route.get(tick).minus(from);
  }
}
