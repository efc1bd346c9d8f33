package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.tables.edit.Table;
import toybench.ui.text.Language;

/**
 * Each table of the Loadout editor has whole, readable text round it, and a name for each column.
 */
class LoadoutScreensTest {
  @ParameterizedTest
  @CsvSource({
    "odd-arms,ENGLISH,1280,720",
    "odd-arms,JAPANESE,568,320",
    "monster-block,CHINESE,1280,720",
    "lightkeeper,ENGLISH,900,640",
    "bison-launch,ENGLISH,320,568"
  })
  void noTextIsClippedOrOverlaps(
      String game, Language language, int width, int height, @TempDir Path home) {
    ScreenTour tour = new ScreenTour(home, "tables-" + game, language, width, height);
    tour.visit(() -> tour.shell().workshop().openTables(game));
    RosterDesk desk = RosterDesk.of(game, home);
    for (Table table : desk.roster().tables()) {
      assertThat(table.columns())
          .extracting(column -> "column." + column.field())
          .allMatch(key -> desk.game().words().find(key).isPresent());
      tour.visit(() -> {
        tour.fire("#tab-" + table.id());
        tour.run(0.2);
      });
      tour.visit(() -> {
        tour.run(0.2);
        tour.look(table.id());
      });
    }
    assertThat(tour.finish()).isEmpty();
  }
}
