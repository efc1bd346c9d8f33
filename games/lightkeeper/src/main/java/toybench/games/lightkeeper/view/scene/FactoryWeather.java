package toybench.games.lightkeeper.view.scene;

import java.util.ArrayList;
import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Thin steam that drifts up behind the play, showers of sparks from the roof, and embers. */
final class FactoryWeather implements Weather {
  private static final int SPARK = 0xffffc860;
  private static final double SHOWER_SECONDS = 0.9;
  private static final int MARGIN = 5;

  /** It is faint and behind the tiles, so that nobody takes it for a trap's. */
  @Override
  public void drawFar(Brush brush, Moment now) {
    Box view = brush.view();
    for (int column = Tile.at(view.x()) - MARGIN; column <= Tile.at(view.right()) + 1; column++) {
      for (int row = Tile.at(view.y()); row <= Tile.at(view.bottom()) + MARGIN; row++) {
        if (Scatter.at(column, row) < 0.1
            && now.map().at(column, row).solid()
            && now.map().at(column, row - 1) == Tile.AIR) {
          for (int puff = 0; puff < 6; puff++) {
            double age =
                Scatter.wrapped(now.clock() * 0.28 + puff / 6.0 + Scatter.at(row, column), 1);
            int x = column * Tile.SIZE + (int) (age * age * 26 + 3 * Math.sin(puff * 2 + age * 5));
            brush.disc(
                x,
                row * Tile.SIZE - (int) (age * 66),
                3 + age * 11,
                Colours.faded(0xe8dcd8, 0.26 * (1 - age)));
          }
        }
      }
    }
  }

  @Override
  public void shine(LightMap light, Moment now, Box view) {
    for (LevelSpec.Point place : showers(now, view)) {
      Box tile = Box.ofTiles(place, 1, 1);
      double left = 1 - age(now, place.x(), place.y()) / SHOWER_SECONDS;
      light.lamp(tile.centreX(), tile.y() + 4, 46, SPARK, now.calm() ? 0 : 0.8 * left);
    }
  }

  @Override
  public void drawNear(Brush brush, Moment now) {
    Box view = brush.view();
    for (LevelSpec.Point place : showers(now, view)) {
      Box tile = Box.ofTiles(place, 1, 1);
      for (int spark = 0; spark < 10; spark++) {
        double age = age(now, place.x(), place.y()) - spark * 0.025;
        int x = tile.centreX() + (int) ((Scatter.at(spark, place.x()) - 0.5) * 80 * age);
        int y = tile.y() + (int) (age * (50 * Scatter.at(place.x(), spark) + 110 * age));
        if (age > 0 && !now.map().at(Tile.at(x), Tile.at(y)).solid()) {
          brush.fill(
              x,
              y,
              1,
              2,
              Colours.faded(Colours.mixed(Colours.WHITE, 0xff8020, age * 2), (0.7 - age) * 5));
        }
      }
    }
    for (int ember = 0; ember < 16; ember++) {
      double time = now.clock() + ember * 3;
      int x =
          Weather.repeated(Scatter.at(ember, 1) * 999 + 9 * Math.sin(time), view.x(), view.width());
      int y =
          Weather.repeated(
              Scatter.at(ember, 2) * 999 - time * (12 + ember), view.y(), view.height());
      if (now.map().at(Tile.at(x), Tile.at(y)) == Tile.AIR) {
        brush.dot(x, y, Colours.faded(0xff9840, 0.55 + 0.35 * Math.sin(time * 3)));
      }
    }
  }

  /** The tiles under the roof from which sparks are falling. */
  private static List<LevelSpec.Point> showers(Moment now, Box view) {
    List<LevelSpec.Point> places = new ArrayList<>();
    for (int column = Tile.at(view.x()) - MARGIN;
        column <= Tile.at(view.right()) + MARGIN;
        column++) {
      for (int row = Tile.at(view.y()) - MARGIN; row <= Tile.at(view.bottom()); row++) {
        if (now.map().at(column, row) == Tile.AIR
            && now.map().at(column, row - 1).solid()
            && Scatter.at(column, row) < 0.12
            && age(now, column, row) < SHOWER_SECONDS) {
          places.add(new LevelSpec.Point(column, row));
        }
      }
    }
    return places;
  }

  private static double age(Moment now, int column, int row) {
    return Scatter.wrapped(now.clock() + column, 2.5 + 2 * Scatter.at(row, column));
  }
}
