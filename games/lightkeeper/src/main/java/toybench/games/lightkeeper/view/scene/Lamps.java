package toybench.games.lightkeeper.view.scene;

import java.util.Objects;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;

/** A level's own lights: crystals in the cave, warning lamps in the factory, and lanterns. */
final class Lamps {
  private static final double SWING_RATE = 1.5;
  static final int LONGEST_CHAIN = 8;
  private static final int IRON = 0xff2c2838;

  private Lamps() {}

  static void shine(LightMap light, Moment now) {
    for (LevelSpec.Light lamp : LevelSpec.listed(now.course().level().lights())) {
      Box box = place(lamp, now);
      int colour = colour(lamp);
      double radius = lamp.radius() * Tile.SIZE;
      if (warns(lamp, now)) {
        double angle = now.clock() * (now.calm() ? 0.4 : 1.7) + lamp.at().x();
        light.beacon(box.centreX(), box.centreY(), radius * 1.4, colour, angle);
      } else {
        double pulse = 0.9 + 0.1 * Math.sin(now.clock() * 1.7 + lamp.at().x());
        light.lamp(
            box.centreX(),
            box.centreY(),
            radius,
            colour,
            Mood.of(now.zone()).lamps() * pulse * 0.8);
      }
    }
  }

  static void draw(Brush brush, Moment now) {
    for (LevelSpec.Light lamp : LevelSpec.listed(now.course().level().lights())) {
      Box box = place(lamp, now);
      if (brush.sees(box, LONGEST_CHAIN * Tile.SIZE)) {
        draw(brush, now, lamp, box);
      }
    }
  }

  /** One lamp, which has swung to a box. */
  static void draw(Brush brush, Moment now, LevelSpec.Light lamp, Box box) {
    int colour = Colours.opaque(colour(lamp));
    if (now.zone() == Zone.CAVE && lamp.to() == null) {
      crystal(brush, now, lamp.at(), colour);
    } else if (hang(brush, now, lamp, box) || now.zone() == Zone.FACTORY) {
      lantern(brush, box.centreX(), box.centreY(), colour);
    } else {
      fireflies(brush, now, box, colour);
    }
  }

  private static int colour(LevelSpec.Light lamp) {
    return Integer.parseInt(lamp.colour().substring(1), 16);
  }

  /** The factory's red and orange lamps sweep. */
  private static boolean warns(LevelSpec.Light lamp, Moment now) {
    int colour = colour(lamp);
    return now.zone() == Zone.FACTORY && Colours.red(colour) > Colours.green(colour) * 1.6;
  }

  private static Box place(LevelSpec.Light lamp, Moment now) {
    Box home = Box.ofTiles(lamp.at(), 1, 1);
    LevelSpec.Point to = lamp.to();
    if (to == null) {
      return home;
    }
    int across = (to.x() - lamp.at().x()) * Tile.SIZE;
    int down = (to.y() - lamp.at().y()) * Tile.SIZE;
    double rate = SWING_RATE / Math.max(1, Math.hypot(across, down) / 70);
    double share = 0.5 - 0.5 * Math.cos(now.clock() * rate + lamp.at().x());
    double sag = Math.min(8, Math.abs(across) / 8.0) * 4 * share * (1 - share);
    return home.moved((int) Math.round(across * share), (int) Math.round(down * share + sag));
  }

  /** Draws its chain or its post, and says whether there was anything to fix one to. */
  private static boolean hang(Brush brush, Moment now, LevelSpec.Light lamp, Box box) {
    LevelSpec.Point to = Objects.requireNonNullElse(lamp.to(), lamp.at());
    int pivot = (lamp.at().x() + to.x() + 1) * Tile.SIZE / 2;
    for (int tiles = 1; tiles <= LONGEST_CHAIN; tiles++) {
      int above = Math.min(lamp.at().y(), to.y()) - tiles;
      if (now.map().at(Tile.at(pivot), above).solid()) {
        brush.line(pivot, (above + 1) * Tile.SIZE, box.centreX(), box.centreY() - 5, IRON);
        return true;
      }
      if (lamp.to() == null && tiles <= 3 && now.map().at(to.x(), to.y() + tiles).solid()) {
        int floor = (to.y() + tiles) * Tile.SIZE;
        brush.fill(pivot, box.centreY(), 1, floor - box.centreY(), IRON);
        brush.fill(pivot - 1, floor - 3, 3, 3, IRON);
        return true;
      }
    }
    return false;
  }

  private static void lantern(Brush brush, int x, int y, int colour) {
    brush.disc(x, y, 7, Colours.faded(colour, 0.18));
    brush.fill(x - 3, y - 4, 7, 9, IRON);
    brush.fill(x - 4, y - 4, 9, 1, IRON);
    brush.fill(x - 1, y - 6, 3, 2, IRON);
    brush.fill(x - 2, y - 3, 5, 6, colour);
    brush.fill(x - 1, y - 2, 3, 4, Colours.mixed(colour, Colours.WHITE, 0.7));
  }

  private static void fireflies(Brush brush, Moment now, Box box, int colour) {
    for (int fly = 0; fly < 5; fly++) {
      int x = box.centreX() + now.bob(0.9 + fly * 0.23, fly * 2, 9);
      int y = box.centreY() + now.bob(1.5 - fly * 0.17, fly * 5, 7);
      brush.star(x, y, 1, Colours.faded(colour, 0.6));
      brush.dot(x, y, Colours.WHITE);
    }
  }

  /** A cluster that grows from the floor or the ceiling or, with neither, from the back wall. */
  private static void crystal(Brush brush, Moment now, LevelSpec.Point at, int colour) {
    Box tile = Box.ofTiles(at, 1, 1);
    int root = tile.centreY();
    if (now.map().at(at.x(), at.y() + 1).solid()) {
      root = tile.bottom() - 3;
    } else if (now.map().at(at.x(), at.y() - 1).solid()) {
      root = tile.y() + 2;
    }
    for (int side : new int[] {-1, 1, 0}) {
      int x = tile.centreX() + side * 4;
      int half = side == 0 ? 9 : 5 + side;
      int wide = side == 0 ? 3 : 2;
      brush.diamond(x, root, wide + 1, half + 1, Colours.mixed(colour, Colours.INK, 0.65));
      brush.diamond(x, root, wide, half, Colours.mixed(colour, Colours.INK, side == 0 ? 0 : 0.25));
      brush.fill(x - 1, root - half / 2, 1, half, Colours.mixed(colour, Colours.WHITE, 0.65));
    }
    double glint = Scatter.wrapped(now.clock() * 0.4 + Scatter.at(at.x(), at.y()), 1);
    if (glint < 0.15) {
      brush.star(
          tile.centreX() + 1,
          root - 3,
          (int) (Math.sin(glint / 0.15 * Math.PI) * 3.5),
          Colours.WHITE);
    }
  }
}
