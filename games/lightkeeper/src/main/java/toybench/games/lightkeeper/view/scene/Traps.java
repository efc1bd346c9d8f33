package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;

/** The timed traps: steam in the factory, lightning in the sky, and flame elsewhere. */
final class Traps {
  private static final int BILLOW_SPACING = 5;
  private static final int[] STEAM = {0xffe07868, 0xffe4d4d8, 0xffffffff};
  private static final int[] FLAME = {0xffe03820, 0xffff9828, 0xfffff0a0};
  private static final int[] ARC = {0xff6858f0, 0xff98d0ff, 0xffffffff};

  /** A trap seen along its jet, which starts at a vent on one of its sides. */
  private record Jet(Brush brush, Box box, boolean upright, boolean reversed) {
    static Jet of(Brush brush, Box box, TileMap map) {
      int column = Tile.at(box.centreX());
      int row = Tile.at(box.centreY());
      boolean floor = map.at(column, Tile.at(box.bottom())).solid();
      boolean ceiling = map.at(column, Tile.at(box.y() - 1)).solid();
      boolean left = map.at(Tile.at(box.x() - 1), row).solid();
      boolean right = map.at(Tile.at(box.right()), row).solid();
      boolean wide = box.width() > box.height();
      boolean upright = wide ? (floor || ceiling) : (floor || ceiling || !(left || right));
      return new Jet(brush, box, upright, upright ? floor || !ceiling : right && !left);
    }

    int length() {
      return upright ? box.height() : box.width();
    }

    int breadth() {
      return upright ? box.width() : box.height();
    }

    void disc(int along, int across, double radius, int colour) {
      int start = reversed ? length() - 1 - along : along;
      brush.disc(
          box.x() + (upright ? across : start),
          box.y() + (upright ? start : across),
          radius,
          colour);
    }

    void fill(int along, int across, int length, int breadth, int colour) {
      int start = reversed ? length() - along - length : along;
      if (upright) {
        brush.fill(box.x() + across, box.y() + start, breadth, length, colour);
      } else {
        brush.fill(box.x() + start, box.y() + across, length, breadth, colour);
      }
    }
  }

  private Traps() {}

  static void shine(LightMap light, Moment now) {
    for (Course.Trap trap : now.course().traps()) {
      if (trap.cycle().isOn(now.tick())) {
        Box box = trap.box();
        double radius = 26 + Math.max(box.width(), box.height()) / 2.0;
        light.lamp(box.centreX(), box.centreY(), radius, colours(now.zone())[1], 0.45);
      }
    }
  }

  static void draw(Brush brush, Moment now) {
    for (Course.Trap trap : now.course().traps()) {
      if (!brush.sees(trap.box(), Tile.SIZE)) {
        continue;
      }
      Jet jet = Jet.of(brush, trap.box(), now.map());
      boolean on = trap.cycle().isOn(now.tick());
      boolean warning = trap.cycle().warning(now.tick());
      if (warning) {
        jet.fill(0, 0, jet.length(), jet.breadth(), Colours.faded(Effects.DANGER, 0.25));
        brush.outline(trap.box(), now.blink(6) ? Effects.GOLD : Effects.DANGER);
      } else if (on && now.zone() != Zone.SKY) {
        plume(jet, now);
      }
      for (int middle = Tile.SIZE / 2; middle < jet.breadth(); middle += Tile.SIZE) {
        if (!on) {
          reach(jet, now, middle, warning);
        } else if (now.zone() == Zone.SKY) {
          arc(jet, now, middle);
        }
        int lamp = on || (warning && now.blink(8)) ? Effects.DANGER : 0xff70d080;
        vent(jet, middle, lamp);
        if (now.zone() == Zone.SKY) {
          vent(new Jet(brush, trap.box(), jet.upright(), !jet.reversed()), middle, lamp);
        }
      }
    }
  }

  private static int[] colours(Zone zone) {
    return switch (zone) {
      case FACTORY -> STEAM;
      case SKY -> ARC;
      case FOREST, CAVE -> FLAME;
    };
  }

  private static void vent(Jet jet, int middle, int lamp) {
    jet.fill(0, middle - 7, 3, 14, Colours.INK);
    jet.fill(3, middle - 5, 2, 10, Colours.INK);
    jet.fill(0, middle - 6, 2, 12, 0xff666478);
    jet.fill(2, middle - 4, 2, 8, 0xffb0b0c0);
    jet.fill(0, middle - 2, 2, 4, lamp);
  }

  /** Specks show how far it will reach; in the warning they rush, and the vent sputters. */
  private static void reach(Jet jet, Moment now, int middle, boolean warning) {
    int[] colours = colours(now.zone());
    int drift = (int) (now.clock() * (warning ? 70 : 8));
    for (int along = 5 + drift % 7; along < jet.length(); along += 7) {
      int across = middle - 3 + (int) (Scatter.at((along - drift) / 7, middle) * 6);
      jet.fill(along, across, warning ? 3 : 1, 1, Colours.faded(colours[1], warning ? 0.9 : 0.4));
    }
    if (warning) {
      jet.disc(7, middle, 3.5 + now.bob(40, middle, 1), colours[1]);
      jet.disc(11 + now.bob(33, middle, 2), middle + now.bob(21, middle, 2), 2.2, colours[2]);
    }
  }

  /** Billows that rush from the vents, in three coats: the rim, the body and the highlights. */
  private static void plume(Jet jet, Moment now) {
    int[] colours = colours(now.zone());
    int flow = (int) (now.clock() * (now.calm() ? 50 : 170));
    for (int coat = 0; coat < colours.length; coat++) {
      for (int middle = Tile.SIZE / 2; middle < jet.breadth(); middle += Tile.SIZE) {
        for (int along = 4 + flow % BILLOW_SPACING;
            along < jet.length() - 2;
            along += BILLOW_SPACING) {
          int billow = Math.floorDiv(along - flow, BILLOW_SPACING);
          double grown = Math.min(1, along / 16.0);
          int across = middle + (int) ((Scatter.at(billow, middle) - 0.5) * 8 * grown);
          double radius = 2 + grown * (2.5 + 3.5 * Scatter.at(middle, billow));
          double size = coat < 2 ? radius - coat * 1.2 : radius * 0.45;
          jet.disc(along, across - coat / 2, size, colours[coat]);
        }
      }
    }
  }

  private static void arc(Jet jet, Moment now, int middle) {
    int shape = (int) (now.clock() * (now.calm() ? 2 : 16)) + middle;
    jet.fill(0, middle - 7, jet.length(), Tile.SIZE, Colours.faded(ARC[0], 0.35));
    for (int strand = 0; strand < 2; strand++) {
      for (int along = 0; along < jet.length(); along++) {
        double from = Scatter.at(along / 6, shape * 2 + strand);
        double to = Scatter.at(along / 6 + 1, shape * 2 + strand);
        int across = middle - 6 + (int) (11 * (from + (to - from) * (along % 6) / 6));
        jet.fill(along, across - strand, 1, 2 + 2 * strand, ARC[strand]);
        jet.fill(along, across, 1, 1 + strand, ARC[strand + 1]);
      }
    }
  }
}
