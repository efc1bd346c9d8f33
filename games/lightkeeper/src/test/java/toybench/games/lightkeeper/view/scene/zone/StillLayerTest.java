package toybench.games.lightkeeper.view.scene.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.ui.pixel.Raster;

class StillLayerTest {
  private static final int[] INKS = {0, 0xff102030, 0xffa0b0c0, 0x80ff0000};

  private int paintings;

  @ParameterizedTest
  @CsvSource({"0, 0", "-61, -5", "1001, 47"})
  void itLooksAsItWouldIfPaintedOnTheFrame(int left, int top) {
    Raster copied = grey();
    Raster painted = grey();

    new StillLayer(this::speckle).draw(new View(copied, left, top));
    speckle(new View(painted, left, top));

    assertThat(copied.pixels().argb()).isEqualTo(painted.pixels().argb());
  }

  @Test
  void itPaintsNothingTwiceUntilItIsLongOutOfSight() {
    StillLayer layer = new StillLayer(this::speckle);
    layer.draw(new View(grey(), 0, 0));
    int first = paintings;

    layer.draw(new View(grey(), 1, 1));
    assertThat(paintings).isEqualTo(first);

    IntStream.range(1, 100).forEach(screen -> layer.draw(new View(grey(), 1000 * screen, 0)));
    paintings = 0;
    layer.draw(new View(grey(), 0, 0));
    assertThat(paintings).isEqualTo(first);
  }

  private static Raster grey() {
    Raster frame = new Raster(130, 70);
    frame.fill(0, 0, frame.width(), frame.height(), 0xff808080);
    return frame;
  }

  private void speckle(View view) {
    paintings++;
    for (int y = 0; y < view.frame().height(); y++) {
      for (int x = 0; x < view.frame().width(); x++) {
        int hash = Layout.hash(Math.floorDiv(view.left() + x, 3), view.top() + y, 0);
        view.frame().paint(x, y, INKS[hash % INKS.length]);
      }
    }
  }
}
