package toybench.games.bisonlaunch.view.menu;

import static toybench.ui.theme.Drawing.shape;

import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Shear;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.ui.text.Words;
import toybench.ui.theme.Drawing;
import toybench.ui.widget.Widgets;

/** BISON in iced wood type with his mask for its O, over LAUNCH in candy cane. */
final class WordMark {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 300;
  private static final double TILT = -5;
  private static final double GAP = 7;
  private static final double MASK_WIDTH = 104;
  private static final String ICING =
      "M-5 -5H90V22Q84 22 83 30Q78 40 73 30Q72 20 64 22Q60 24 60 36Q54 48 49 36Q49 22 40 23Q33 23 31 29Q26 36 22 28Q20 22 16 26Q16 44 9 42Q4 40 4 26L-5 22Z";

  /** Slab letters, 100 tall. */
  private enum Letter {
    A(82, "M14 0H58L75 82H82V100H46V82H51L49 72H31L29 82H34V100H0V82H6L19 18H14ZM40 24L46 55H34Z"),
    B(
        72,
        "M0 0H56L70 14V38L60 48L72 58V86L58 100H0V82H7V18H0ZM30 19H43L47 23V35L43 39H30ZM30 59H44L48 63V77L44 81H30Z"),
    C(66, "M15 0H52L66 14V38H43V20H24V80H43V62H66V86L52 100H15L0 85V15Z"),
    H(82, "M0 0H37V18H31V40H51V18H45V0H82V18H75V82H82V100H45V82H51V60H31V82H37V100H0V82H7V18H0Z"),
    I(40, "M0 0H40V18H32V82H40V100H0V82H8V18H0Z"),
    L(64, "M0 0H40V18H32V80H44V64H64V100H0V82H8V18H0Z"),
    N(82, "M0 0H32L53 50V18H46V0H82V18H75V100H51L29 48V82H36V100H0V82H7V18H0Z"),
    S(
        66,
        "M14 0H52L66 14V32H44V20H23V37L52 41L66 54V86L52 100H14L0 86V67H22V80H43V62L14 58L0 45V14Z"),
    U(82, "M0 0H37V18H31V76L35 80H47L51 76V18H45V0H82V18H75V85L60 100H22L7 85V18H0Z");

    private final double width;
    private final String outline;

    Letter(double width, String outline) {
      this.width = width;
      this.outline = outline;
    }

    SVGPath in(String paint) {
      SVGPath drawn = shape(outline, paint);
      drawn.setFillRule(FillRule.EVEN_ODD);
      return drawn;
    }
  }

  private final Group mask = Emblem.MASK.shapes();
  private final Drawing drawing;
  private double clock;

  WordMark() {
    Group bison = word("BISON", "letter-gold", true);
    bison.getTransforms().add(new Scale(1.22, 1.22));
    bison.setLayoutX(42);
    bison.setLayoutY(42);
    Group launch = word("LAUNCH", "letter-cane", false);
    launch.setLayoutX(33);
    launch.setLayoutY(182);
    // Nothing of the burst shows through the letters, which would then be hard to read.
    Group words = new Group(shape("M56 56H506V192H516V276H48V192H56Z", "dark"), launch, bison);
    words.getTransforms().add(new Shear(0, Math.toRadians(TILT), WIDTH / 2, 0));
    Group burst =
        new Group(
            shape(Drawing.star(22, 128, 156), "burst-edge"),
            shape(Drawing.star(22, 112, 134), "burst"));
    burst.getTransforms().add(new Scale(1.8, 1));
    burst.setLayoutX(WIDTH / 2);
    burst.setLayoutY(HEIGHT / 2 + 12);
    drawing = Widgets.styled(new Drawing(WIDTH, HEIGHT, burst, words), "word-mark");
  }

  /** The game's whole name: this, over a sweet's wrapper with the rest. */
  Region withWrapper(Words words) {
    drawing.accessibleTextProperty().bind(words.text("game.title"));
    return Widgets.column(
        "game-name", drawing, Widgets.label(words.text("title.wrapper"), "wrapper", "poster-type"));
  }

  void advance(double seconds, boolean reducedMotion) {
    clock += seconds;
    mask.setRotate(reducedMotion ? 0 : 5 * Math.sin(clock * 2.6));
  }

  /** Every letter's depth lies under every letter's face. */
  private Group word(String text, String paint, boolean iced) {
    Group depths = new Group();
    Group faces = new Group();
    double x = 0;
    for (String name : text.split("", text.length())) {
      if (name.equals("O")) {
        mask.setScaleX(3.2);
        mask.setScaleY(3.2);
        mask.setLayoutX(x + MASK_WIDTH / 2 - 20);
        mask.setLayoutY(26);
        x += MASK_WIDTH + GAP;
        continue;
      }
      Letter letter = Letter.valueOf(name);
      Group face = new Group(letter.in(paint));
      if (iced) {
        face.getChildren()
            .add(Widgets.styled(Shape.intersect(letter.in(paint), shape(ICING)), "icing"));
      }
      Group depth = new Group(letter.in("letter-depth"), letter.in("letter-edge"));
      face.setLayoutX(x);
      depth.setLayoutX(x);
      faces.getChildren().add(face);
      depths.getChildren().add(depth);
      x += letter.width + GAP;
    }
    if (text.contains("O")) {
      faces.getChildren().add(mask);
    }
    return new Group(depths, faces);
  }
}
