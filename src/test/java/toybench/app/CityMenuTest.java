package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.engine.document.UserFiles;
import toybench.games.monsterblock.rules.CitySpec;

class CityMenuTest extends WindowTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(320, 568);
  }

  @Test
  void aCityIsChosenByKeysFollowsItsFileAndHasItsOwnBestButNoLink() {
    writeCity("hut", "Hut", 1);
    writeCity("long", "A name that is much too long for a narrow window", 1);
    openGame();
    Node longest = find("#city-long");
    assertThat(longest.localToScene(longest.getLayoutBounds()).getMaxX()).isLessThan(320);

    click("#numbered-block");
    tap(KeyCode.RIGHT);
    tap(KeyCode.ENTER);
    assertThat(session().setup().level()).isEqualTo("hut");
    tap(KeyCode.DOWN);
    assertThat(shell.scene().getFocusOwner().getId()).isEqualTo("city-long");
    tap(KeyCode.DOWN);
    assertThat(shell.scene().getFocusOwner().getId()).isEqualTo("play");

    writeCity("hut", "Shed", 2);
    await("the change", () -> round().city().layout().plots().getFirst().floors() == 2);
    run(0);
    assertThat(text("#city-hut")).isEqualTo("Shed");

    startRound();
    tap(KeyCode.R);
    run(2);
    assertThat(text(".eyebrow")).isEqualTo("Shed · flattened");
    assertThat(shows("#share-link")).isFalse();
    assertThat(shell.studio().bests().value().on("monster-block", "city hut"))
        .isEqualTo(round().score());

    long best = round().score();
    interact(() -> session().home());
    writeCity("hut", "Barn", 2);
    await(
        "the new name",
        () ->
            session()
                .playback()
                .run()
                .content()
                .all(CitySpec.KIND)
                .get("hut")
                .name()
                .containsValue("Barn"));
    assertThat(session().best()).isEqualTo(best);
    writeCity("hut", "Barn", 3);
    await("the new floor", () -> round().city().layout().plots().getFirst().floors() == 3);
    assertThat(session().best()).as("the best of a city that has changed").isZero();
  }

  private void writeCity(String id, String name, int floors) {
    String json =
        """
        {"format": "toybench/monster-block/city", "version": 1, "name": {"en": "%s"}, "block": 1,
         "start": {"x": 0, "z": 0}, "cars": [],
         "buildings": [{"x": 6, "z": 0, "width": 4, "depth": 4, "floors": %d,
                        "awning": "none", "colour": "sage", "details": 1}]}
        """
            .formatted(name, floors);
    UserFiles.save(
        home().pack().resolve("monster-block/cities/" + id + ".json"),
        json.getBytes(StandardCharsets.UTF_8));
  }
}
