package toybench.games.lightkeeper.view.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The coin doors with their prices, and the gates of a lair. */
final class Doors {
  private static final double SLIDE_SECONDS = 0.45;
  private static final double GATE_SECONDS = 0.2;
  private static final double RATTLE_SECONDS = 0.4;

  /** Three pixels by five, a row to each octal digit. */
  private static final String[] DIGITS = {
    "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757", "75717"
  };

  private static final int ENOUGH = 0xff8cf078;
  private static final int SHORT = 0xffff7868;

  private final Sprites sprites;

  /** For each door, from 0 when shut to 1. */
  private double[] opened = new double[0];

  private double gates;
  private @Nullable Happening refused;
  private double rattleLeft;

  Doors(Sprites sprites) {
    this.sprites = sprites;
  }

  /** Everything is at once as the journey has it. */
  void reset(Journey journey) {
    opened = new double[journey.course().doors().size()];
    Arrays.setAll(opened, door -> journey.terrain().isOpen(door) ? 1 : 0);
    gates = journey.fighting() ? 1 : 0;
    rattleLeft = 0;
  }

  void onTick(Journey journey) {
    for (Happening happening : journey.happenings()) {
      if (happening.kind() == Happening.Kind.DOOR_LOCKED) {
        refused = happening;
        rattleLeft = RATTLE_SECONDS;
      }
    }
  }

  void advance(Journey journey, double seconds) {
    if (opened.length != journey.course().doors().size()) {
      reset(journey);
    }
    for (int door = 0; door < opened.length; door++) {
      opened[door] =
          journey.terrain().isOpen(door) ? Math.min(1, opened[door] + seconds / SLIDE_SECONDS) : 0;
    }
    double step = journey.fighting() ? seconds / GATE_SECONDS : -seconds / SLIDE_SECONDS;
    gates = Math.clamp(gates + step, 0, 1);
    rattleLeft -= seconds;
  }

  void draw(Brush brush, Moment now) {
    for (int door = 0; door < opened.length; door++) {
      Box box = now.course().doors().get(door).box();
      // It leaps up and then slows, since the hero may go through at once.
      int raised = (int) ((1 - Math.pow(1 - opened[door], 3)) * (box.height() - 3));
      for (int y = box.y(); y < box.bottom() && brush.sees(box, 0); y += Tile.SIZE) {
        String part = y + Tile.SIZE == box.bottom() ? "bottom" : y == box.y() ? "top" : "middle";
        slid(brush, sprites.looped("door-" + part, now.clock() * 6), box.x(), y - raised, box.y());
      }
    }
    Course.Lair lair = now.course().lair();
    if (lair != null && gates > 0) {
      gate(brush, now, lair.box(), lair.box().x() - Tile.SIZE);
      gate(brush, now, lair.box(), lair.box().right());
    }
  }

  void drawPrices(Brush brush, Moment now) {
    for (int i = 0; i < opened.length; i++) {
      Course.Door door = now.course().doors().get(i);
      if (!now.journey().terrain().isOpen(i) && brush.sees(door.box(), 3 * Tile.SIZE)) {
        price(brush, now, door);
      }
    }
  }

  /** A tick or a padlock says whether it can be paid, as well as the colour. */
  private void price(Brush brush, Moment now, Course.Door door) {
    Box box = door.box();
    boolean enough = now.journey().vitality().coins() >= door.price();
    int colour = enough ? ENOUGH : SHORT;
    String digits = Integer.toString(door.price());
    int width = 26 + 8 * digits.length();
    boolean rattling = rattleLeft > 0 && refused != null && refused.x() == box.centreX();
    int left = box.centreX() - width / 2 + (rattling && !now.calm() ? now.bob(50, 0, 2) : 0);
    int top = box.bottom() - 3 * Tile.SIZE - 8 + (enough ? now.bob(4, 0, 1) : 0);
    brush.fill(left, top - 1, width, 18, Colours.INK);
    brush.fill(left - 1, top, width + 2, 16, Colours.INK);
    brush.outline(new Box(left, top, width, 16), rattling ? Colours.WHITE : colour);
    brush.centred(sprites.frames("coin").getFirst(), left + 8, top + 8, false);
    for (int i = 0; i < digits.length(); i++) {
      glyph(
          brush,
          DIGITS[digits.charAt(i) - '0'],
          left + 15 + 8 * i,
          top + 3,
          enough ? Colours.WHITE : colour);
    }
    int mark = left + width - 10;
    if (enough) {
      for (int y = top + 8; y <= top + 9; y++) {
        brush.line(mark, y, mark + 2, y + 2, colour);
        brush.line(mark + 2, y + 2, mark + 7, y - 3, colour);
      }
    } else {
      brush.outline(new Box(mark + 1, top + 4, 5, 5), colour);
      brush.fill(mark, top + 7, 7, 6, colour);
      brush.fill(mark + 3, top + 9, 1, 2, Colours.INK);
    }
  }

  private static void glyph(Brush brush, String rows, int left, int top, int colour) {
    for (int row = 0; row < rows.length(); row++) {
      for (int column = 0; column < 3; column++) {
        if (((rows.charAt(row) - '0') & (4 >> column)) != 0) {
          brush.fill(left + 2 * column, top + 2 * row, 2, 2, colour);
        }
      }
    }
  }

  /** The rules close the whole side, so bars drop into every gap in it. */
  private void gate(Brush brush, Moment now, Box lair, int x) {
    Raster bars = sprites.looped("gate", now.clock() * 8);
    int gapTop = lair.y();
    for (int y = lair.y(); y <= lair.bottom(); y += Tile.SIZE) {
      if (y == lair.bottom() || now.map().at(Tile.at(x), Tile.at(y)).solid()) {
        int raised = (int) ((1 - gates) * (y - gapTop));
        for (int piece = gapTop; piece < y; piece += Tile.SIZE) {
          slid(brush, bars, x, piece - raised, gapTop);
        }
        gapTop = y + Tile.SIZE;
      }
    }
  }

  /** Without what has slid above a lintel. */
  private static void slid(Brush brush, Raster piece, int left, int top, int lintel) {
    for (int y = Math.max(0, lintel - top); y < piece.height(); y++) {
      for (int x = 0; x < piece.width(); x++) {
        brush.dot(left + x, top + y, piece.get(x, y));
      }
    }
  }
}
