package toybench.games.mousehouse.view.menu;

import static toybench.ui.theme.Drawing.disc;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import toybench.games.mousehouse.view.parts.Ink;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * MOUSE MOUSE in letters of cheese: in two lines or one, whichever is larger in the room it has.
 */
final class WordMark extends Region {
  /** The size of one word's box, in the units of the letters' paths. */
  private static final double WORD_WIDTH = 470;

  private static final double WORD_HEIGHT = 150;
  private static final double LINE_STEP = 116;
  private static final double INDENT = 44;
  private static final double SPACE = 30;
  private static final double HOP = 7;

  /**
   * A letter, 70 tall.
   *
   * @param spine the line that a fat pen draws it along
   */
  private record Letter(double x, double tilt, String spine, String holes) {}

  private static final List<Letter> LETTERS =
      List.of(
          new Letter(
              24,
              -6,
              "M0 70V0L30 42L60 0V70",
              disc(-2, 52, 6)
                  + disc(4, 14, 4)
                  + disc(62, 28, 5)
                  + disc(57, 64, 3.5)
                  + disc(31, 38, 3.5)),
          new Letter(
              224,
              4,
              "M0 0V44A26 26 0 0 0 52 44V0",
              disc(2, 12, 5) + disc(10, 62, 4) + disc(50, 46, 6) + disc(54, 6, 3)),
          new Letter(
              310,
              -4,
              "M46 7C34 -5 2 -5 2 17C2 40 48 30 48 53C48 75 12 76 0 62",
              disc(4, 16, 5.5) + disc(46, 56, 5) + disc(30, 0, 3) + disc(14, 70, 3.5)),
          new Letter(
              396,
              6,
              "M46 0H0V70H46M0 35H34",
              disc(0, 20, 4) + disc(2, 64, 6) + disc(36, 1, 4.5) + disc(38, 72, 3)));

  /** The middle of the O. */
  private static final double O_X = 154;

  private final List<Node> hoppers = new ArrayList<>();
  private final Group first = word(face());
  private final Group second = word(wheel());
  private final Scale scale = new Scale();
  private final Group secondBacking = backing(false);
  private final Group mark = new Group(backing(true), secondBacking, second, first);
  private double clock;

  WordMark() {
    getStyleClass().add("word-mark");
    setMinHeight(USE_PREF_SIZE);
    mark.getTransforms().add(scale);
    mark.setManaged(false);
    getChildren().add(mark);
  }

  /** The game's whole name: this, over a ribbon with the rest. */
  Region withRibbon(Words words) {
    accessibleTextProperty().bind(words.text("game.title"));
    return Widgets.column("game-name", this, Widgets.label(words.text("title.ribbon"), "ribbon"));
  }

  /** Now and then a hop runs along the letters. */
  void advance(double seconds, boolean reducedMotion) {
    clock += seconds;
    for (int index = 0; index < hoppers.size(); index++) {
      double wave = Math.sin(clock * 2.2 - index * 0.3);
      hoppers.get(index).setTranslateY(reducedMotion ? 0 : -HOP * Math.pow(Math.max(0, wave), 12));
    }
  }

  @Override
  protected void layoutChildren() {
    double inRow = Math.min(getWidth() / (2 * WORD_WIDTH + SPACE), getHeight() / WORD_HEIGHT);
    double inStack =
        Math.min(getWidth() / (WORD_WIDTH + INDENT), getHeight() / (WORD_HEIGHT + LINE_STEP));
    boolean stacked = inStack > inRow;
    second.setLayoutX(stacked ? INDENT : WORD_WIDTH + SPACE);
    second.setLayoutY(stacked ? LINE_STEP : 0);
    secondBacking.setLayoutX(second.getLayoutX());
    secondBacking.setLayoutY(second.getLayoutY());
    double factor = Math.max(inRow, inStack);
    scale.setX(factor);
    scale.setY(factor);
    mark.setLayoutX((getWidth() - factor * (WORD_WIDTH + second.getLayoutX())) / 2);
    // A word's origin is the top of its letters, 95 above the foot of its box.
    mark.setLayoutY(getHeight() - factor * (second.getLayoutY() + 95));
  }

  private Group word(Node round) {
    List<Node> letters = new ArrayList<>(LETTERS.stream().map(WordMark::letter).toList());
    round.setLayoutX(O_X);
    round.setLayoutY(35);
    letters.add(1, round);
    hoppers.addAll(letters);
    Group word = new Group(letters);
    round.toFront();
    return word;
  }

  /** A sticker's white edge, which lifts a word off a busy room. */
  private static Group backing(boolean ears) {
    Group backing = new Group();
    LETTERS.forEach(letter ->
        backing.getChildren().add(placed(letter, stroke(letter.spine(), "letter-backing"))));
    String round =
        disc(O_X, 35, 33) + (ears ? disc(O_X - 45, -9, 13) + disc(O_X + 31, -20, 13) : "");
    backing.getChildren().add(stroke(round + "M24 35H430", "letter-backing"));
    return backing;
  }

  private static Node stroke(String path, String pen) {
    SVGPath stroke = Widgets.styled(new SVGPath(), "letter", pen);
    stroke.setContent(path);
    return stroke;
  }

  private static Node placed(Letter letter, Node drawn) {
    drawn.setLayoutX(letter.x());
    drawn.setRotate(letter.tilt());
    return drawn;
  }

  private static Node letter(Letter letter) {
    Group drawn = new Group();
    for (String pen : List.of("letter-shadow", "letter-edge", "letter-rind", "letter-face")) {
      drawn.getChildren().add(stroke(letter.spine(), pen));
    }
    drawn.getChildren().add(Ink.HOLE.on(letter.holes()).node());
    return placed(letter, drawn);
  }

  private static Node face() {
    return drawing(
        -8,
        Ink.FUR.on(disc(-38, -50, 31) + disc(38, -50, 31)),
        Ink.PINK.on(disc(-39, -51, 18) + disc(39, -51, 18)),
        Ink.FUR.on("M-51 4C-51 -58 51 -58 51 4C51 36 20 52 0 52C-20 52 -51 36 -51 4Z"),
        Ink.DARK.on(disc(-19, -2, 8.5) + disc(19, -2, 8.5)),
        Ink.GLINT.on(disc(-16, -5, 3) + disc(22, -5, 3)),
        Ink.PINK.on(disc(-33, 17, 7) + disc(33, 17, 7)),
        Ink.DARK.on("M-17 25Q0 31 17 25Q12 43 0 43Q-12 43 -17 25Z"),
        Ink.GLINT.on("M-7 28H-1V37H-7ZM1 28H7V37H1Z"),
        Ink.NOSE.on(disc(0, 17, 8)));
  }

  private static Node wheel() {
    return drawing(
        0,
        Ink.RED.on(disc(0, 0, 51)),
        Ink.YELLOW.on(disc(0, 0, 37)),
        Ink.DARK.on(disc(0, 0, 12)),
        Ink.HOLE.on(disc(-20, -13, 6) + disc(18, 17, 6) + disc(14, -21, 4) + disc(-14, 21, 3.5)));
  }

  private static Node drawing(double tilt, Ink.Mark... marks) {
    Group drawn = new Group(Stream.of(marks).<Node>map(Ink.Mark::node).toList());
    drawn.setRotate(tilt);
    return drawn;
  }
}
