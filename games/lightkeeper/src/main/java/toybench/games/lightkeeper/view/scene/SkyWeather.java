package toybench.games.lightkeeper.view.scene;

import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.ui.pixel.Raster;

/** Far lightning, drifting cloud, and snow. */
final class SkyWeather implements Weather {
  private static final double STRIKE_PERIOD = 7;
  private static final double STRIKE_SECONDS = 0.5;
  private static final int CLOUD_REACH = 90;

  private final Skyline snow;
  private final List<Raster> clouds = List.of(cloud(1), cloud(2), cloud(3), cloud(4));

  SkyWeather(TileMap map) {
    snow = new Skyline(map, 4);
  }

  @Override
  public double flash(Moment now) {
    double age = strikeAge(now);
    return now.calm() || age < 0 ? 0 : Math.max(0, 1 - age / STRIKE_SECONDS);
  }

  @Override
  public void drawFar(Brush brush, Moment now) {
    Box view = brush.view();
    if (flash(now) > 0) {
      bolt(brush, (int) (now.clock() / STRIKE_PERIOD), flash(now));
    }
    for (int i = 0; i < clouds.size(); i++) {
      double place = i * 163 - now.clock() * (9 + 3 * i) + view.x() * 0.3;
      int x = Weather.repeated(place, view.x() - CLOUD_REACH, view.width() + 2 * CLOUD_REACH);
      int y = Weather.repeated(i * 71 + view.y() * 0.3, view.y(), view.height());
      brush.centred(clouds.get(i), x, y, false);
    }
  }

  @Override
  public void drawNear(Brush brush, Moment now) {
    Box view = brush.view();
    for (int flake = 0; flake < 90; flake++) {
      double near = Scatter.at(flake, 1);
      double fallen = now.clock() * (18 + 26 * near);
      double sway = 6 * Math.sin(now.clock() * 1.3 + flake);
      int x =
          Weather.repeated(Scatter.at(flake, 2) * 999 - fallen / 4 + sway, view.x(), view.width());
      int y = Weather.repeated(Scatter.at(flake, 3) * 999 + fallen, view.y(), view.height());
      if (y < snow.depth(snow.laneAt(x, y))) {
        int size = near > 0.8 ? 2 : 1;
        brush.fill(x, y, size, size, Colours.faded(Colours.WHITE, 0.45 + near * 0.45));
      }
    }
  }

  /** Negative until this period's strike. */
  private static double strikeAge(Moment now) {
    int strike = (int) (now.clock() / STRIKE_PERIOD);
    return now.clock() - strike * STRIKE_PERIOD - 2 - 4 * Scatter.at(strike, 4);
  }

  private static void bolt(Brush brush, int strike, double brightness) {
    Box view = brush.view();
    int colour = Colours.faded(0xf4f0ff, brightness * 1.4);
    int x = view.x() + 40 + (int) (Scatter.at(strike, 5) * (view.width() - 80));
    for (int y = view.y(); y < view.y() + 150; y += 10) {
      double turn = Scatter.at(strike, y - view.y()) - 0.5;
      int next = x + (int) (turn * 22);
      brush.line(x, y, next, y + 10, colour);
      if (y < view.y() + 100) {
        brush.line(x + 1, y, next + 1, y + 10, colour);
      }
      if (Math.abs(turn) > 0.33) {
        brush.line(x, y, x - (int) (turn * 40), y + 17, Colours.faded(colour, brightness * 0.7));
      }
      x = next;
    }
  }

  /** A row of round lumps on a flat base, all equally see-through. */
  private static Raster cloud(int seed) {
    Raster shape = new Raster(2 * CLOUD_REACH - 40, 24);
    Brush brush = new Brush(shape, 0, 0);
    for (int x = 12; x < shape.width() - 12; x += 11) {
      double radius = 4 + Math.sin(Math.PI * x / shape.width()) * (6 + 11 * Scatter.at(seed, x));
      brush.disc(x, shape.height() - 2, radius, Colours.WHITE);
    }
    Raster cloud = new Raster(shape.width(), shape.height());
    new Brush(cloud, 0, 0).silhouette(shape, shape.width() / 2, shape.height(), false, 0x30f0f0ff);
    return cloud;
  }
}
