package toybench.games.circuitpuzzle.view.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import toybench.ui.widget.Widgets;

/** A sign and four digits of seven segments each, which can also spell OL. */
final class SegmentDisplay extends Pane {
  private static final int PLACES = 4;
  private static final double WIDTH = 14;
  private static final double HEIGHT = 28;
  private static final double PITCH = 24;
  private static final double SIGN = 16;
  private static final double GAP = 2;
  private static final String LETTERS = "0123456789OL";

  /** The lit segments of each letter: a is the top, and the rest go clockwise, with g across. */
  private static final List<String> SHAPES =
      List.of(
          "abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg",
          "abcdef", "def");

  private final Node minus = add(bar(0, HEIGHT / 2, 9, 0));
  private final List<List<Node>> digits = new ArrayList<>();
  private final List<Node> points = new ArrayList<>();

  SegmentDisplay() {
    double half = HEIGHT / 2;
    for (int place = 0; place < PLACES; place++) {
      double x = SIGN + place * PITCH;
      digits.add(
          Stream.of(
                  bar(x, 0, WIDTH, 0),
                  bar(x + WIDTH, 0, 0, half),
                  bar(x + WIDTH, half, 0, half),
                  bar(x, HEIGHT, WIDTH, 0),
                  bar(x, half, 0, half),
                  bar(x, 0, 0, half),
                  bar(x, half, WIDTH, 0))
              .map(this::add)
              .toList());
      points.add(add(new Circle(x + WIDTH + 5, HEIGHT - 1, 3.2)));
    }
    setPrefSize(SIGN + PLACES * PITCH - 4, HEIGHT);
    setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
  }

  void show(String text) {
    setAccessibleText(text);
    Widgets.mark(minus, "lit", text.startsWith("-"));
    String unsigned = text.replace("-", "");
    String letters = unsigned.replace(".", "");
    int blanks = PLACES - letters.length();
    int point = unsigned.indexOf('.');
    for (int place = 0; place < PLACES; place++) {
      int letter = place < blanks ? -1 : LETTERS.indexOf(letters.charAt(place - blanks));
      String shape = letter < 0 ? "" : SHAPES.get(letter);
      for (int segment = 0; segment < digits.get(place).size(); segment++) {
        Widgets.mark(digits.get(place).get(segment), "lit", shape.indexOf('a' + segment) >= 0);
      }
      Widgets.mark(points.get(place), "lit", point > 0 && place == blanks + point - 1);
    }
  }

  private Node add(Node segment) {
    getChildren().add(Widgets.styled(segment, "segment"));
    return segment;
  }

  /** A bar with pointed ends, across or down. */
  private static Node bar(double x, double y, double across, double down) {
    double length = across + down;
    double[] outline = {
      0.6,
      0,
      0.6 + GAP,
      -GAP,
      length - 0.6 - GAP,
      -GAP,
      length - 0.6,
      0,
      length - 0.6 - GAP,
      GAP,
      0.6 + GAP,
      GAP
    };
    Polygon bar = new Polygon();
    for (int index = 0; index < outline.length; index += 2) {
      double along = outline[index];
      double aside = outline[index + 1];
      bar.getPoints().addAll(x + (across > 0 ? along : aside), y + (across > 0 ? aside : along));
    }
    return bar;
  }
}
