package toybench.games.circuitpuzzle.view.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Vec2;

class ViewportTest {
  private static final Rectangle2D BOARD = new Rectangle2D(0, 0, 20, 10);

  private final Viewport viewport = new Viewport();

  @BeforeEach
  void open() {
    viewport.setBoard(BOARD);
    viewport.resize(800, 600);
  }

  @Test
  void itFitsTheBoardUntilItIsZoomed() {
    viewport.resize(600, 600);
    assertThat(viewport.scale()).isEqualTo(30);

    viewport.zoomBy(2, 300, 300);
    viewport.resize(800, 600);
    viewport.setBoard(BOARD);
    assertThat(viewport.scale()).isEqualTo(60);

    viewport.setBoard(new Rectangle2D(0, 0, 40, 10));
    assertThat(viewport.scale()).isEqualTo(20);
  }

  @Test
  void zoomingKeepsWhatIsUnderThePointer() {
    Vec2 held = viewport.toBoard(130, 220);

    viewport.zoomBy(2.5, 130, 220);

    assertThat(viewport.toScreen(held).x()).isCloseTo(130, within(1e-9));
    assertThat(viewport.toScreen(held).y()).isCloseTo(220, within(1e-9));
  }

  @Test
  void theBoardCannotBePannedOutOfSight() {
    viewport.panBy(1e6, -1e6);

    assertThat(viewport.toBoard(400, 300)).isEqualTo(new Vec2(0, 10));
  }

  @Test
  void aRevealedPointIsInSight() {
    viewport.zoomBy(4, 0, 100);

    viewport.reveal(new Vec2(19, 9));

    assertThat(viewport.toScreen(new Vec2(19, 9))).isEqualTo(new Vec2(640, 440));
  }
}
