package toybench.games.bisonlaunch.view.hud;

import static toybench.ui.theme.Drawing.band;
import static toybench.ui.theme.Drawing.disc;
import static toybench.ui.theme.Drawing.polar;
import static toybench.ui.theme.Drawing.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import javafx.scene.transform.Rotate;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.ui.hud.Readout;
import toybench.ui.text.Words;
import toybench.ui.theme.Drawing;
import toybench.ui.three.Easing;
import toybench.ui.widget.Widgets;

/** A dial in km/h, set in a peppermint. It is red beyond his top speed. */
public final class Speedometer {
  /** Kilometres an hour in a metre a second. */
  public static final double KMH = 3.6;

  private static final double RADIUS = 56;
  private static final double END = 120;
  private static final int DIVISIONS = 4;
  private static final int TICKS = 16;
  private static final int ROUND_STEP = 10;
  private static final double LAG_SECONDS = 0.09;

  private final SVGPath overdrive = shape("", "red");
  private final List<Text> numerals = new ArrayList<>();
  private final Rotate turn = new Rotate();
  private final Readout digits = new Readout("hud-speed", Long::toString, 0);
  private final StackPane root;
  private double fullScale = 1;
  private double shown;

  Speedometer(Words words) {
    String stripes =
        IntStream.range(0, 12)
            .mapToObj(at -> band(48, RADIUS, 30 * at, 30 * at + 15))
            .collect(Collectors.joining());
    String ticks =
        IntStream.rangeClosed(0, TICKS).mapToObj(Speedometer::tick).collect(Collectors.joining());
    Group face =
        new Group(
            shape(disc(0, 0, RADIUS), "white"),
            shape(stripes, "pink"),
            shape(disc(0, 0, RADIUS), "inked", "hollow"),
            shape(disc(0, 0, 48), "inked", "dark"),
            overdrive,
            shape(ticks, "dial-ticks"));
    for (int division = 0; division <= DIVISIONS; division++) {
      Text numeral = Widgets.styled(new Text(), "dial-numeral");
      double angle = Math.toRadians(angleAt((double) division / DIVISIONS));
      numeral
          .layoutXProperty()
          .bind(numeral.layoutBoundsProperty().map(box -> 29 * Math.sin(angle) - box.getCenterX()));
      numeral
          .layoutYProperty()
          .bind(
              numeral.layoutBoundsProperty().map(box -> -31 * Math.cos(angle) - box.getCenterY()));
      numerals.add(numeral);
    }
    face.getChildren().addAll(numerals);
    SVGPath needle = shape("M-3.5 8L0 -45L3.5 8Z", "fine", "gold");
    needle.getTransforms().add(turn);
    face.getChildren().addAll(needle, shape(disc(0, 0, 6), "fine", "pink"));
    face.setLayoutX(RADIUS + 2);
    face.setLayoutY(RADIUS + 2);
    HBox window =
        Widgets.row("speed-window", digits.node(), Widgets.label(words.text("hud.kmh"), "unit"));
    window.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    root =
        Widgets.styled(
            new StackPane(new Drawing(2 * RADIUS + 4, 2 * RADIUS + 4, face), window),
            "speedometer");
    root.setId("speedometer");
  }

  Region node() {
    return root;
  }

  void begin(Flight flight) {
    shown = KMH * flight.bison().speed();
  }

  /** The scale holds the fastest that he can go with his upgrades. */
  void retune(Flight flight) {
    double top = KMH * flight.topSpeed();
    long step =
        ROUND_STEP
            * (long) Math.ceil(top * flight.tuning().sweet().overdrive() / DIVISIONS / ROUND_STEP);
    fullScale = (double) step * DIVISIONS;
    for (int division = 0; division <= DIVISIONS; division++) {
      numerals.get(division).setText(Long.toString(step * division));
    }
    overdrive.setContent(band(40, 47, angleAt(top / fullScale), END));
  }

  void draw(Flight flight, double seconds) {
    shown += (KMH * flight.bison().speed() - shown) * Easing.catchUp(seconds, LAG_SECONDS);
    turn.setAngle(angleAt(Math.min(1, shown / fullScale)));
    digits.show(Math.round(shown), seconds, true);
  }

  private static String tick(int index) {
    double angle = angleAt((double) index / TICKS);
    return "M"
        + polar(index % (TICKS / DIVISIONS) == 0 ? 40 : 43.5, angle)
        + "L"
        + polar(47, angle);
  }

  private static double angleAt(double share) {
    return Easing.mix(-END, END, share);
  }
}
