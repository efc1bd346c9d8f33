package toybench.games.lightkeeper.view.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** What stands or floats in a tile of its own: coins, hearts, secrets, glimmers and springs. */
final class Pickups {
  private static final double SPRING_SECONDS = 0.3;

  private final Sprites sprites;
  private @Nullable Happening sprung;
  private double sinceSprung;

  Pickups(Sprites sprites) {
    this.sprites = sprites;
  }

  void reset() {
    sprung = null;
  }

  void onTick(Journey journey) {
    for (Happening happening : journey.happenings()) {
      if (happening.kind() == Happening.Kind.SPRUNG) {
        sprung = happening;
        sinceSprung = 0;
      }
    }
  }

  void advance(double seconds) {
    sinceSprung += seconds;
  }

  /** Secrets give no light, which would show where they are. */
  void shine(LightMap light, Moment now) {
    for (LevelSpec.Point place : now.map().placesOf(Tile.GLIMMER)) {
      Box box = Box.ofTiles(place, 1, 1);
      light.lamp(
          box.centreX(), box.centreY(), 30, Effects.GLIMMER, Mood.of(now.zone()).lamps() * 0.7);
    }
  }

  void draw(Brush brush, Moment now) {
    Box view = brush.view().grown(Tile.SIZE);
    for (int row = Tile.at(view.y()); row <= Tile.at(view.bottom()); row++) {
      for (int column = Tile.at(view.x()); column <= Tile.at(view.right()); column++) {
        int x = column * Tile.SIZE + Tile.SIZE / 2;
        int y = row * Tile.SIZE + Tile.SIZE / 2;
        switch (now.journey().terrain().tileAt(column, row)) {
          case COIN -> brush.centred(sprites.looped("coin", now.clock() * 9 - column), x, y, false);
          case HEART -> floating(brush, now, "heart", x, y);
          case SECRET -> floating(brush, now, "secret", x, y);
          case GLIMMER -> glimmer(brush, now, x, y + now.bob(3, column, 1.4));
          case SPRING -> brush.centred(spring(x, y), x, y, false);
          default -> {}
        }
      }
    }
  }

  private void floating(Brush brush, Moment now, String name, int x, int y) {
    brush.centred(sprites.looped(name, now.clock() * 7), x, y + now.bob(2.6, x, 1.4), false);
  }

  private Raster spring(int x, int y) {
    List<Raster> strip = sprites.frames("spring");
    boolean moving =
        sprung != null && sprung.x() == x && sprung.y() == y && sinceSprung < SPRING_SECONDS;
    return moving
        ? Sprites.looped(strip, 1 + sinceSprung / SPRING_SECONDS * (strip.size() - 1))
        : strip.getFirst();
  }

  static void glimmer(Brush brush, Moment now, int x, int y) {
    int half = 3 + (int) Math.round(Math.abs(Math.cos(now.clock() * 2.2 + x)) * 1.4);
    brush.diamond(x, y, half + 1, 7, 0xff0c4048);
    brush.diamond(x, y, half, 6, 0xff2cc8a8);
    brush.diamond(x - 1, y - 1, half - 2, 4, Effects.GLIMMER);
    brush.fill(x - 1, y - 2, 1, 3, Colours.WHITE);
    for (int mote = 0; mote < 3; mote++) {
      double phase = mote * 2 * Math.PI / 3;
      brush.dot(x + now.bob(2.5, phase, 9), y + now.bob(2.5, phase + 1.1, 7), Colours.WHITE);
    }
  }
}
