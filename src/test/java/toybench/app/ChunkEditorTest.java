package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.Tile;

/** Bison Launch's chunks in the level editor. */
class ChunkEditorTest extends LevelEditorTest {
  @Test
  void aDesignerDrawsFliesAndSavesAChunkAndFindsItOnTheEndlessTrack() {
    click("#create-chunk");
    click("#template-blank");
    assertThat(shows("#prove")).isFalse();
    paint(cell(3, 9));
    take("can");
    paint(cell(5, 6), cell(9, 6));
    typeIn("#property-weight", "20");
    keys(KeyCode.ENTER);

    pointAt(cell(3, 9));
    keys(KeyCode.SHIFT, KeyCode.F5);
    awaitGame();
    run(0.3);
    assertThat(flight().haul().bears()).isEqualTo(1);
    assertThat(cans(flight())).as("it comes round again").hasSizeGreaterThan(5);
    keys(KeyCode.ESCAPE);
    assertThat(text("#save-state")).isEqualTo("Unsaved");
    assertThat(placesOf('@')).isEmpty();

    shortcut(KeyCode.S);
    typeIn("#save-id", "endless");
    keys(KeyCode.ENTER);
    assertThat(text(".save-remark")).contains("keeps this name");
    typeIn("#save-id", "cans");
    keys(KeyCode.ENTER);
    click("#close");
    click("#game-bison-launch");
    awaitGame();

    assertThat(flight().setup()).extracting(RunSetup::level).isEqualTo(Track.ENDLESS);
    // The game picks a fresh seed, on which the first deal might begin with other chunks.
    Flight seeded = new Flight(session().playback().run().content(), flight().setup().withSeed(1));
    assertThat(cans(seeded))
        .as("five in a row, 7 m up")
        .filteredOn(can -> can.y() == 7)
        .hasSizeGreaterThanOrEqualTo(5);
  }

  private Flight flight() {
    return (Flight) session().playback().run().simulation();
  }

  private static List<Thing> cans(Flight flight) {
    return flight.track().things().stream().filter(thing -> thing.tile() == Tile.CAN).toList();
  }
}
