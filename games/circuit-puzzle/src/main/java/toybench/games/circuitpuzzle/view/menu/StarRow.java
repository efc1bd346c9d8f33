package toybench.games.circuitpuzzle.view.menu;

import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.shape.SVGPath;
import toybench.games.circuitpuzzle.progress.Stars;
import toybench.ui.widget.Widgets;

/** Stars, of which those earned are filled and the rest are outlines. */
final class StarRow {
  private static final String STAR =
      "M10 1.5L12.6 7.1L18.6 7.8L14.1 11.9L15.3 17.9L10 14.9L4.7 17.9L5.9 11.9L1.4 7.8L7.4 7.1Z";

  private StarRow() {}

  static HBox of(int earned) {
    return Widgets.row(
        "stars",
        IntStream.range(0, Stars.MOST)
            .mapToObj(index -> star(index < earned))
            .toArray(Node[]::new));
  }

  static Node star(boolean earned) {
    SVGPath star = Widgets.styled(new SVGPath(), "star");
    star.setContent(STAR);
    Widgets.mark(star, "earned", earned);
    return new Group(star);
  }
}
