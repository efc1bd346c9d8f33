package toybench.games.ragdollvolleyball.view.menu;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Rotate;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.parts.Names;
import toybench.games.ragdollvolleyball.view.parts.Pictogram;
import toybench.ui.text.Words;
import toybench.ui.theme.Drawing;
import toybench.ui.widget.Widgets;

/** The game's name as a puppet: pinned letters that dangle, a ball for O, and two legs for LL. */
final class WordMark {
  private static final double WIDTH = 730;
  private static final double HEIGHT = 180;
  private static final double TOP = 36;
  private static final double SWING_DEGREES = 4;

  /** A letter's strokes, the pins of its joints, and where and how crookedly it hangs. */
  private record Letter(String strokes, String pins, double x, double drop, double lean) {}

  private static final List<Letter> LETTERS =
      List.of(
          new Letter(
              "M0 100V0H30A26 26 0 0 1 30 52H0M26 52L56 100",
              pin(0, 0) + pin(0, 52) + pin(26, 52),
              26,
              4,
              -5),
          new Letter(
              "M0 100L32 0L64 100M11 72H53", pin(32, 2) + pin(9, 72) + pin(55, 72), 122, -4, 4),
          new Letter(
              "M56 12Q48 0 32 0Q0 0 0 50Q0 100 32 100Q62 100 62 58H38",
              pin(30, 0) + pin(61, 59),
              214,
              6,
              -3),
          new Letter("M0 0V100H18Q58 100 58 50Q58 0 18 0Z", pin(0, 0) + pin(0, 100), 312, -3, 5));
  private static final List<Letter> LEGS =
      List.of(
          new Letter("M0 0L5 44L0 92", pin(0, 0) + pin(5, 42), 538, 0, 3),
          new Letter("M0 0L7 44L0 92", pin(0, 0) + pin(7, 42), 626, -2, -14));
  private static final String SOCK = "M-14 62L18 65L16 90H-17Z";
  private static final String SHOE = "M-18 84H17Q24 93 42 96Q58 99 58 110H-19Z";
  private static final String SOLE = "M-20 108H60V118H-20Z";

  private final List<Letter> hung = new ArrayList<>();
  private final List<Rotate> swings = new ArrayList<>();
  private final Group ball = Pictogram.ball(450, TOP + 50, 61);
  private final Drawing drawing;
  private double clock;

  WordMark() {
    Group parts = new Group();
    LETTERS.forEach(letter -> parts.getChildren().add(hang(letter)));
    for (Side side : Side.values()) {
      Group leg = Widgets.styled(hang(LEGS.get(side.ordinal())), Names.team(side));
      leg.getChildren()
          .addAll(
              Drawing.shape(SOCK, "kit"),
              Drawing.shape(SHOE, "kit", "shoe"),
              Drawing.shape(SOLE, "kit"));
      parts.getChildren().add(leg);
    }
    drawing = Widgets.styled(new Drawing(WIDTH, HEIGHT, parts, ball), "word-mark");
    drawing.setMinSize(0, 0);
    advance(0);
  }

  /** With the rest of the name, in the player's language, under it. */
  Region withRibbon(Words words) {
    VBox name =
        Widgets.column(
            "game-name", drawing, Widgets.label(words.text("title.ribbon"), "ribbon", "shout"));
    name.setMouseTransparent(true);
    return name;
  }

  void advance(double seconds) {
    clock += seconds;
    for (int i = 0; i < swings.size(); i++) {
      double reach = i < LETTERS.size() ? SWING_DEGREES / 2 : 2 * SWING_DEGREES;
      swings.get(i).setAngle(hung.get(i).lean() + reach * Math.sin(2.6 * clock - 0.9 * i));
    }
    ball.setRotate(40 * clock);
    ball.setTranslateY(4 - 16 * Math.abs(Math.sin(2.6 * clock)));
  }

  private Group hang(Letter letter) {
    Group group =
        new Group(
            Drawing.shape(letter.strokes(), "letter", "letter-shadow"),
            Drawing.shape(letter.strokes(), "letter", "letter-edge"),
            Drawing.shape(letter.strokes(), "letter", "letter-face"),
            Drawing.shape(letter.pins(), "letter-pins"));
    Rotate swing = new Rotate(0, LEGS.contains(letter) ? 0 : 30, 0);
    group.setLayoutX(letter.x());
    group.setLayoutY(TOP + letter.drop());
    group.getTransforms().add(swing);
    hung.add(letter);
    swings.add(swing);
    return group;
  }

  private static String pin(double x, double y) {
    return Drawing.disc(x, y, 4.5);
  }
}
