package toybench.games.mousehouse.view.parts;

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

  public Mark on(String path) {
    return new Mark(this, path);
  }
}
