package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.bright;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;

/** The playroom's toys. */
final class Toys {
  /** Which of a die's nine places hold a pip, for each number. */
  private static final List<String> PIPS =
      List.of("....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o");

  private Toys() {}

  /** A tall one is a tower of blocks. */
  static void block(Sketch sketch, Box box, int paint) {
    int count = Panel.count(box.height(), Math.max(box.width(), box.depth()), 6);
    for (int each = 0; each < count; each++) {
      int colour = each == count - 1 ? paint : bright(count - each);
      int ink = colour == WHITE || colour == YELLOW ? RED : colour;
      Block block =
          sketch.block(colour, box.layer((double) each / count, (each + 1.0) / count), 0.12);
      // Blocks of different colours start at different letters.
      int letter = colour % 11;
      for (Panel side : block.sides()) {
        Panel face = side.inset(side.square(0.1).width()).fill(CREAM);
        for (Panel place : face.columns(face.height() * 1.2, 3)) {
          Motifs.letter(place.square(0.75).sticker(), ink, letter++);
        }
      }
      if (each == count - 1) {
        Panel top = block.top();
        Motifs.star(top.inset(top.square(0.1).width()).fill(CREAM).square(0.8), ink);
      }
    }
  }

  /** Its studs are drawn flat, with their own shade, and it has a face printed on it. */
  static void brick(Sketch sketch, Box box, int paint) {
    Block brick = sketch.block(paint, box, 0.06);
    double pitch = Math.max(1.25, Math.max(box.width(), box.depth()) / 4);
    for (Panel place : brick.top().fill(lighter(paint, 0.1)).cells(pitch, 4)) {
      Panel stud = place.square(0.62);
      stud.part(0.04, -0.2, 1.04, 0.8).oval(darker(paint, 0.45));
      stud.oval(paint == WHITE ? STEEL : lighter(paint, 0.55));
    }
    for (Panel side : brick.sides()) {
      List<Panel> courses = side.rows(2, 12);
      for (int course = 0; course < courses.size() - 1; course++) {
        courses.get(course).fill(course % 2 == courses.size() % 2 ? against(paint) : paint);
      }
    }
    for (Panel side : brick.faces()) {
      Panel face = side.rows(2, 12).getLast().square(0.9).sticker();
      face.dot(WHITE, 0.24, 0.66, 0.2).dot(WHITE, 0.76, 0.66, 0.2);
      face.part(0.22, 0.55, 0.36, 0.74).fill(INK);
      face.part(0.64, 0.55, 0.78, 0.74).fill(INK);
      face.polygon(INK, 0.25, 0.32, 0.75, 0.32, 0.62, 0.12, 0.38, 0.12);
    }
  }

  static void drum(Sketch sketch, Box box, int paint) {
    Round hoop = sketch.round(GOLD, box.head(0.5));
    Motifs.star(hoop.within(0.88, CREAM).square(0.5), paint == WHITE ? RED : paint);
    Box below = box.belowHead(0.5);
    sketch.round(GOLD, below.foot(0.5));
    Round shell = sketch.round(paint, below.aboveFoot(0.5).inset(0.12));
    for (Panel lace : shell.side().sticker().grid(8, 1)) {
      lace.line(against(paint), 0.07, 0, 1, 0.5, 0, 1, 1);
    }
  }

  static void die(Sketch sketch, Box box, int paint) {
    Block die = sketch.block(paint, box, Math.min(0.4, box.least() * 0.08));
    int ink = paint == WHITE || paint == YELLOW ? INK : WHITE;
    pips(die.top(), 5, ink);
    pips(die.front().sticker(), 3, ink);
    pips(die.back().sticker(), 4, ink);
    pips(die.left().sticker(), 6, ink);
    pips(die.right().sticker(), 1, paint == WHITE ? RED : ink);
  }

  private static void pips(Panel face, int number, int colour) {
    List<Panel> places = face.part(0.06, 0.06, 0.94, 0.94).grid(3, 3);
    for (int place = 0; place < places.size(); place++) {
      if (PIPS.get(number - 1).charAt(place) == 'o') {
        places.get(place).square(number == 1 ? 1.2 : 0.8).oval(colour);
      }
    }
  }
}
