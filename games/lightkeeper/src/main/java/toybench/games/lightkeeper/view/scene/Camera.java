package toybench.games.lightkeeper.view.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Which part of the level shows. It eases after a target, and gives whole pixels. */
final class Camera {
  /** The hero moves this far to either side before the camera cares. */
  private static final double SLACK = 14;

  private static final double LOOK_AHEAD = 72;
  private static final double LOOK_DOWN = 90;

  /** More than a jump, so that only a climb or a spring lifts the camera. */
  private static final double HEADROOM = 62;

  private static final int FEET_ON_SCREEN = 164;
  private static final int MARGIN = 22;
  private static final double SHAKE_FADE = 16;

  /** One direction's place. Two lags in a row start and stop it softly, with no overshoot. */
  private static final class Axis {
    private double lagging;
    private double exact;
    private int shown;

    void cut(double target) {
      lagging = target;
      exact = target;
      shown = (int) Math.round(target);
    }

    /** Of the two nearest pixels it takes the one that keeps the hero still on the screen. */
    void ease(double target, double share, int heroStep) {
      double before = exact;
      lagging += (target - lagging) * share;
      exact += (lagging - exact) * share;
      boolean arrived = Math.abs(target - exact) < 0.5;
      int near =
          arrived
              ? (int) Math.round(target)
              : Math.clamp(shown + heroStep, (int) Math.floor(exact), (int) Math.ceil(exact));
      if ((near - shown) * (exact - before) > 0) {
        shown = near;
      }
    }

    void keepWithin(int least, int most) {
      if (shown < least || shown > most) {
        shown = Math.clamp(shown, least, most);
        exact = shown;
      }
    }
  }

  private final Axis across = new Axis();
  private final Axis down = new Axis();
  private @Nullable Box lastHero;
  private double anchorX;
  private double anchorY;
  private double lead;
  private double drop;
  private double shake;
  private boolean cutting = true;
  private List<Vec3> trail = List.of();

  /** The next frame goes straight to its target. */
  void cut() {
    cutting = true;
    lastHero = null;
  }

  void keepInView(List<Vec3> fromHero) {
    trail = fromHero;
  }

  void shake(double pixels) {
    shake = Math.max(shake, pixels);
  }

  /** The stage is a lair or a cage that should stay in the picture, if there is one. */
  void follow(Moment now, @Nullable Box stage, double seconds) {
    Box hero = now.hero();
    track(now.journey().hero(), hero);
    double left = anchorX + lead - Stage.WIDTH / 2.0;
    double top = anchorY + drop - FEET_ON_SCREEN;
    if (stage != null) {
      left = framed(left, stage.x() - Tile.SIZE / 2, stage.right() + Tile.SIZE / 2 - Stage.WIDTH);
      int lowest = stage.bottom() + 2 * Tile.SIZE - Stage.HEIGHT;
      top = Math.min(lowest, Math.max(stage.y() - Tile.SIZE, hero.y() - 3 * MARGIN));
    }
    int step = lastHero == null ? 0 : hero.x() - lastHero.x();
    move(now.map(), left, top, stage == null ? 12 : 7, seconds, step);
    takeInTrail(hero);
    across.keepWithin(hero.right() + MARGIN - Stage.WIDTH, hero.x() - MARGIN);
    down.keepWithin(hero.bottom() + MARGIN - Stage.HEIGHT, hero.y() - MARGIN);
    across.keepWithin(firstLeft(now.map()), lastLeft(now.map()));
    down.keepWithin(Math.min(0, lastTop(now.map())), lastTop(now.map()));
    lastHero = hero;
  }

  /** Slowly, toward some point. */
  void drift(TileMap map, double x, double y, double seconds) {
    move(map, x - Stage.WIDTH / 2.0, y - FEET_ON_SCREEN + Tile.SIZE, 0.9, seconds, 0);
  }

  /** It never shows what lies outside the level, shaken or not. */
  Box view(Moment now, boolean shaken) {
    double reach = shaken ? shake : 0;
    int left = across.shown + now.bob(71, 0, reach * 0.6);
    int top = down.shown + now.bob(93, 1, reach);
    TileMap map = now.map();
    return new Box(
        Math.clamp(left, firstLeft(map), lastLeft(map)),
        Math.clamp(top, Math.min(0, lastTop(map)), lastTop(map)),
        Stage.WIDTH,
        Stage.HEIGHT);
  }

  private void track(Hero hero, Box box) {
    if (lastHero == null) {
      anchorX = box.centreX();
      anchorY = box.bottom();
      lead = hero.facing() * LOOK_AHEAD / 2;
      drop = 0;
    }
    // The lead grows with the way gone, so turning on the spot or climbing a shaft hardly swings
    // it.
    double pushed = Math.clamp(anchorX, box.centreX() - SLACK, box.centreX() + SLACK) - anchorX;
    anchorX += pushed;
    lead = Math.clamp(lead + pushed * 0.6, -LOOK_AHEAD, LOOK_AHEAD);
    double fallen = Math.max(0, box.bottom() - anchorY);
    boolean footed = hero.grounded() || hero.pose() == Hero.Pose.SLIDE;
    drop = footed || hero.speedY() < 0 ? 0 : Math.min(LOOK_DOWN, drop + fallen * 0.6);
    anchorY = footed ? box.bottom() : Math.clamp(anchorY, box.bottom(), box.bottom() + HEADROOM);
  }

  /** Last place first, so that where it cannot all fit, what comes soonest is seen. */
  private void takeInTrail(Box hero) {
    for (Vec3 step : trail.reversed()) {
      int x = hero.centreX() + (int) step.x();
      int y = hero.bottom() + (int) step.y();
      across.keepWithin(x + MARGIN - Stage.WIDTH, x - MARGIN);
      down.keepWithin(y + MARGIN - Stage.HEIGHT, y - 2 * MARGIN);
    }
  }

  private void move(TileMap map, double left, double top, double rate, double seconds, int step) {
    double toLeft = Math.clamp(left, firstLeft(map), lastLeft(map));
    double toTop = Math.clamp(top, Math.min(0, lastTop(map)), lastTop(map));
    if (cutting) {
      across.cut(toLeft);
      down.cut(toTop);
      shake = 0;
      cutting = false;
    }
    across.ease(toLeft, 1 - Math.exp(-rate * seconds), step);
    down.ease(toTop, 1 - Math.exp(-rate * 0.8 * seconds), 0);
    shake = Math.max(0, shake - SHAKE_FADE * seconds);
  }

  /** Between two limits or, where they have crossed, midway. */
  private static double framed(double wanted, int least, int most) {
    return least > most ? (least + most) / 2.0 : Math.clamp(wanted, least, most);
  }

  private static int firstLeft(TileMap map) {
    return Math.min(0, (map.columns() * Tile.SIZE - Stage.WIDTH) / 2);
  }

  private static int lastLeft(TileMap map) {
    return Math.max(firstLeft(map), map.columns() * Tile.SIZE - Stage.WIDTH);
  }

  private static int lastTop(TileMap map) {
    return map.rows() * Tile.SIZE - Stage.HEIGHT;
  }
}
