package toybench.games.lightkeeper.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * A full running jump from a tile, which need not have a floor. Its ways are the places of the
 * hero's feet after each tick, until it lands, is out, or has fallen far.
 *
 * @param side 1 for right, -1 for left
 */
public record Leap(Course course, LevelSpec.Point from, int side) {
  private static final int DEEPEST = 6 * Tile.SIZE;

  /** An updraught or a spring could keep it in the air for ever. */
  private static final int MOST_TICKS = 240;

  /** However long a jump lasts, only so many moments for a dash are tried. */
  private static final int MOST_TRIES = 20;

  private static final int NEVER = -1;

  /** Empty if the hero has no room there. */
  public List<Vec2> plain() {
    return way(NEVER, DEEPEST);
  }

  /** With the dash that takes it furthest before it is back at the height that it left. */
  public List<Vec2> withBestDash() {
    List<Vec2> rise = way(NEVER, 0);
    int top = 0;
    for (int tick = 1; tick < rise.size(); tick++) {
      top = rise.get(tick).y() < rise.get(top).y() ? tick : top;
    }
    int best = NEVER;
    double furthest = Double.NEGATIVE_INFINITY;
    int stride = Math.max(1, Math.ceilDiv(rise.size() - top, MOST_TRIES));
    for (int tick = top; tick < rise.size(); tick += stride) {
      double reached = side * way(tick, 0).getLast().x();
      if (reached > furthest) {
        furthest = reached;
        best = tick;
      }
    }
    return way(best, DEEPEST);
  }

  private List<Vec2> way(int dashTick, int depth) {
    Journey journey = new Journey(course, from);
    Hero hero = journey.hero();
    if (!hero.body().wriggleFree(course.tuning().player().cornerCorrection())) {
      return List.of();
    }
    hero.runUp(side);
    int lowest = hero.box().bottom() + depth;
    InputFrame jump = InputFrame.moving(side, 0).pressing(Action.JUMP);
    List<Vec2> way = new ArrayList<>();
    boolean over = false;
    while (!over && way.size() < MOST_TICKS) {
      journey.step(way.size() == dashTick ? jump.pressing(Action.DASH) : jump);
      Box box = hero.box();
      way.add(new Vec2(box.centreX(), box.bottom()));
      boolean landed = hero.grounded() && !hero.dashing();
      over = landed || journey.vitality().out() || box.bottom() > lowest;
    }
    return way;
  }
}
