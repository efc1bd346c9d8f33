package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;

/** A zone's weather. It is a function of the clock and the place, so a cut finds it under way. */
interface Weather {
  static Weather of(Zone zone, TileMap map) {
    return switch (zone) {
      case FOREST -> new ForestWeather(map);
      case CAVE -> new CaveWeather();
      case FACTORY -> new FactoryWeather();
      case SKY -> new SkyWeather(map);
    };
  }

  /** Just in front of the backdrop. */
  default void drawFar(Brush brush, Moment now) {}

  default void shine(LightMap light, Moment now, Box view) {}

  /** In front of the tiles, but behind everything that moves, so that it never hides the play. */
  void drawNear(Brush brush, Moment now);

  /** How much lightning brightens everything, from 0 to 1. */
  default double flash(Moment now) {
    return 0;
  }

  /** Where one of many specks is, that fill the level by repeating just outside the view. */
  static int repeated(double place, int viewStart, int viewLength) {
    int margin = 2 * Tile.SIZE;
    return viewStart
        - margin
        + Math.floorMod((long) Math.floor(place) - viewStart + margin, viewLength + 2 * margin);
  }

  /** A drop's two droplets, some share of the way through their leap. */
  static void splash(Brush brush, int x, int floor, double age, int colour) {
    int out = 1 + (int) (age * 4);
    int up = 1 + (int) (12 * age * (1 - age));
    brush.dot(x - out, floor - up, colour);
    brush.dot(x + out, floor - up, colour);
    if (age < 0.4) {
      brush.fill(x - 1, floor - 1, 3, 1, colour);
    }
  }
}
