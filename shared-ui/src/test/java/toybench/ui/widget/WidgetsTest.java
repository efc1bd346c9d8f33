package toybench.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;

class WidgetsTest {
  @Test
  void whatIsCachedStillChangesInTheFramesOfAFilm() {
    Toolkit.start();
    List<Color> colours = List.of(Color.RED, Color.LIME, Color.BLUE);

    List<Color> filmed =
        FxThread.call(() -> {
          Rectangle reading = new Rectangle(20, 20);
          Scene hidden = new Scene(new StackPane(Widgets.cached(new StackPane(reading))), 20, 20);
          List<Color> frames = new ArrayList<>();
          for (Color colour : colours) {
            reading.setFill(colour);
            frames.add(hidden.snapshot(null).getPixelReader().getColor(10, 10));
          }
          return frames;
        });

    assertThat(filmed).isEqualTo(colours);
  }
}
