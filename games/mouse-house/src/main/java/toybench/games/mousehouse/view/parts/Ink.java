package toybench.games.mousehouse.view.parts;

import java.util.Locale;
import javafx.scene.shape.SVGPath;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The paints of the drawn pictures. Each is a style class, such as {@code ink-red}. */
public enum Ink {
  YELLOW,
  CREAM,
  RED,
  CYAN,
  WHITE,
  WOOD,
  FUR,
  RACER,
  /** An outline with nothing in it. */
  LINE,
  /** This and those after it have no outline. */
  HOLE,
  PINK,
  NOSE,
  DARK,
  GLINT;

  /** A shape in one paint. */
  public record Mark(Ink ink, String path) {
    public SVGPath node() {
      SVGPath shape = Widgets.styled(new SVGPath(), "ink", "ink-" + Words.keyOf(ink));
      shape.setContent(path);
      return shape;
    }
  }

  /** The SVG path of a circle. */
  public static String disc(double x, double y, double radius) {
    return String.format(
        Locale.ROOT,
        "M%1$f %3$fA%4$f %4$f 0 0 1 %2$f %3$fA%4$f %4$f 0 0 1 %1$f %3$fZ",
        x - radius,
        x + radius,
        y,
        radius);
  }

  public Mark on(String path) {
    return new Mark(this, path);
  }
}
