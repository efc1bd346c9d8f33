package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class CoversTest extends WindowTest {
  @Test
  void eachCardsPictureArrivesAfterTheFirstFrameAndFillsItsPlace() {
    interact(shell::drawn);
    assertThat(lookup(".card-picture").queryAllAs(Region.class))
        .hasSize(games().size())
        .allSatisfy(place ->
            await(
                "the picture",
                () ->
                    place.getChildrenUnmodifiable().getFirst() instanceof ImageView view
                        && view.getImage().getWidth() > 0
                        && view.getLayoutBounds().equals(place.getLayoutBounds())));
  }
}
