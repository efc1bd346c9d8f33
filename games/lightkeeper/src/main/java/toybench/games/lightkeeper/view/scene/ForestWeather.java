package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A sun shower: shafts of light, rain that splashes, and blown leaves. */
final class ForestWeather implements Weather {
  private static final int SHAFT_SPACING = 132;
  private static final int SUNLIGHT = 0xffe8a0;
  private static final int RAIN_SPACING = 5;
  private static final int RAIN_PERIOD = 300;
  private static final int SPLASH_LENGTH = 70;
  private static final int[] LEAVES = {0xffe8a038, 0xffc86030, 0xff98c848};

  private final Skyline sun;
  private final Skyline rain;

  ForestWeather(TileMap map) {
    sun = new Skyline(map, 2);
    rain = new Skyline(map, 4);
  }

  @Override
  public void shine(LightMap light, Moment now, Box view) {
    int last = sun.laneAt(view.right(), view.bottom());
    for (int lane = sun.laneAt(view.x(), view.y()); lane <= last; lane++) {
      int shaft = Math.floorDiv(lane, SHAFT_SPACING);
      double middle =
          (shaft + 0.3 + 0.4 * Scatter.at(shaft, 1)) * SHAFT_SPACING
              + 6 * Math.sin(now.clock() * 0.3 + shaft);
      double half = 11 + 14 * Scatter.at(shaft, 2) + 3 * Math.sin(now.clock() * 0.5 + shaft * 2);
      double bands = Math.ceil(Math.min(3, (half - Math.abs(lane - middle)) / 4));
      if (bands > 0) {
        int packed = LightMap.packed(SUNLIGHT, bands * 0.11);
        int end = Math.min(view.bottom(), sun.depth(lane) + 5);
        for (int y = view.y(); y < end; y++) {
          light.add(sun.columnOf(lane, y), y, packed);
        }
      }
    }
  }

  @Override
  public void drawNear(Brush brush, Moment now) {
    Box view = brush.view();
    int last = rain.laneAt(view.right(), view.bottom()) / RAIN_SPACING;
    for (int drop = rain.laneAt(view.x(), view.y()) / RAIN_SPACING; drop <= last; drop++) {
      drop(brush, now, drop);
    }
    for (int leaf = 0; leaf < 12; leaf++) {
      leaf(brush, now, leaf);
    }
  }

  private void drop(Brush brush, Moment now, int drop) {
    int lane = drop * RAIN_SPACING + (int) (Scatter.at(drop, 3) * RAIN_SPACING);
    double fallen =
        now.clock() * (250 + 70 * Scatter.at(drop, 4)) + Scatter.at(drop, 5) * RAIN_PERIOD;
    int top = brush.view().y();
    int head = top + (int) Scatter.wrapped(fallen - top, RAIN_PERIOD);
    int floor = rain.depth(lane);
    for (int y = head - 9; y < Math.min(head, floor); y++) {
      brush.dot(
          rain.columnOf(lane, y),
          y,
          Colours.faded(head - y < 3 ? 0xf0faff : 0x78a8d8, 0.8 - (head - y) * 0.06));
    }
    double past = Scatter.wrapped(fallen - floor, RAIN_PERIOD);
    int x = rain.columnOf(lane, floor);
    if (past < SPLASH_LENGTH && !now.map().at(Tile.at(x), Tile.at(floor - 1)).solid()) {
      Weather.splash(brush, x, floor, past / SPLASH_LENGTH, 0xc0e4f4ff);
    }
  }

  private void leaf(Brush brush, Moment now, int leaf) {
    Box view = brush.view();
    double time = now.clock() + leaf * 7;
    double blown = time * (26 + 26 * Scatter.at(leaf, 6)) + 26 * Math.sin(time * 0.8);
    int x = Weather.repeated(Scatter.at(leaf, 7) * 999 - blown, view.x(), view.width());
    int y =
        Weather.repeated(
            Scatter.at(leaf, 8) * 999 + time * 15 + 7 * Math.sin(time * 2.1),
            view.y(),
            view.height());
    if (y < rain.depth(rain.laneAt(x, y))) {
      int colour = LEAVES[leaf % LEAVES.length];
      int tilt = (int) Math.round(Math.sin(time * 5));
      brush.fill(x, y, 2, 2 - Math.abs(tilt), colour);
      brush.fill(x + 1, y + tilt, 2, 1, Colours.mixed(colour, Colours.INK, 0.25));
    }
  }
}
