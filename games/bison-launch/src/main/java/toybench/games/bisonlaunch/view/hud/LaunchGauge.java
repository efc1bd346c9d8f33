package toybench.games.bisonlaunch.view.hud;

import static toybench.ui.theme.Drawing.band;
import static toybench.ui.theme.Drawing.disc;
import static toybench.ui.theme.Drawing.shape;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Rotate;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Gauge;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.ui.theme.Drawing;
import toybench.ui.three.Easing;
import toybench.ui.widget.Widgets;

/** The half circle with its needle. Once that is stopped it stays a moment, and fades. */
final class LaunchGauge {
  private static final double INNER = 58;
  private static final double OUTER = 112;
  private static final double RIM = 128;
  private static final int BULBS = 13;
  private static final double STAY_SECONDS = 0.25;
  private static final double FADE_SECONDS = 0.15;

  private final SVGPath fair = shape("", "inked", "gold");
  private final SVGPath green = shape("", "inked", "green");
  private final Rotate turn = new Rotate();
  private final Drawing drawing;
  private double angleBefore;
  private double angle;
  private double sinceLaunch;

  LaunchGauge() {
    SVGPath star = shape(Drawing.star(5, 6.5, 14), "inked", "white");
    star.setLayoutY(-(INNER + OUTER) / 2 - 6);
    SVGPath needle = shape("M-8 0L0 -118L8 0Z", "inked", "white");
    needle.getTransforms().add(turn);
    Group mask = Emblem.MASK.shapes();
    mask.relocate(-20, -26);
    mask.setScaleX(1.4);
    mask.setScaleY(1.4);
    Group face =
        new Group(
            shape(band(0, RIM, -90, 90) + "M-128 0H128V12H-128Z", "sticker"),
            shape(band(0, RIM, -90, 90), "inked", "dark"),
            shape("M-128 0H128V12H-128Z", "inked", "striped"),
            shape(band(INNER, OUTER, -88, 88), "inked", "red"),
            fair,
            green,
            star,
            bulbs(),
            needle,
            mask);
    face.setLayoutX(RIM + 4);
    face.setLayoutY(RIM + 4);
    drawing = Widgets.styled(new Drawing(2 * RIM + 8, RIM + 32, face), "launch-gauge");
    drawing.setId("launch-gauge");
  }

  /** Halfway from the green to the end: a launch from beyond it is weak. */
  static double fairAngle(Tuning.GaugeRules rules) {
    return (rules.green() + Gauge.FAR_END) / 2;
  }

  Region node() {
    return drawing;
  }

  void begin(Flight flight) {
    angle = flight.gauge().angle();
    angleBefore = angle;
    sinceLaunch = flight.stage() == Flight.Stage.AIMING ? 0 : STAY_SECONDS + FADE_SECONDS;
  }

  void retune(Tuning.GaugeRules rules) {
    fair.setContent(band(INNER, OUTER, -fairAngle(rules), fairAngle(rules)));
    green.setContent(band(INNER - 6, OUTER + 3, -rules.green(), rules.green()));
  }

  void onTick(Flight flight) {
    angleBefore = angle;
    angle = flight.gauge().angle();
  }

  void draw(Flight flight, double betweenTicks, double seconds) {
    if (flight.stage() != Flight.Stage.AIMING) {
      sinceLaunch += seconds;
    }
    double opacity = Math.clamp((STAY_SECONDS + FADE_SECONDS - sinceLaunch) / FADE_SECONDS, 0, 1);
    drawing.setVisible(opacity > 0);
    drawing.setOpacity(opacity);
    turn.setAngle(Easing.mix(angleBefore, angle, betweenTicks));
    Widgets.mark(green, "lit", Math.abs(turn.getAngle()) <= flight.tuning().gauge().green());
  }

  private static Node bulbs() {
    StringBuilder path = new StringBuilder();
    for (int bulb = 0; bulb < BULBS; bulb++) {
      double round = Math.toRadians(Easing.mix(-84, 84, bulb / (BULBS - 1.0)));
      path.append(disc(121.5 * Math.sin(round), -121.5 * Math.cos(round), 3.4));
    }
    return shape(path.toString(), "cream");
  }
}
