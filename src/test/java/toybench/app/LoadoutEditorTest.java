package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.spreadsheet.SpreadsheetView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import toybench.editors.tables.TableEditor;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.Drill;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.FiringRange;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;

/** The Loadout editor, under real keys and clicks. */
class LoadoutEditorTest extends EditorTest {
  private static final Path MODEL =
      Path.of(
          System.getProperty("toybench.root"),
          "games/monster-block/src/main/resources/toybench/games/monsterblock/content/models/bongo-animated.glb");

  @BeforeEach
  void openOddArmsTables() {
    click("#create-tables");
    click("#answer-odd-arms");
    await("the table", () -> editor().grid().hasFocus());
  }

  @Test
  void aNewWeaponAndANewHeroWithAModelAreSavedAsALoadoutAndPlayed() throws IOException {
    click("#tab-weapons");
    double shipped = rangeFigureOver(0);
    String weapon = copyAs("peel");
    goTo("damage");
    enter("2,5");
    double measured = rangeFigureOver(shipped);
    assertThat(measured).isCloseTo(2.5 * shipped, within(0.2));

    click("#tab-heroes");
    String hero = copyAs("kong");
    fileToOpen = Files.copy(MODEL, folder.resolve("my <hero> 1.glb"));
    String borrowed = cell("heroes", hero, "look.detailed");
    shortcut(KeyCode.G);
    await("the model", () -> !cell("heroes", hero, "look.detailed").equals(borrowed));
    Files.delete(fileToOpen);

    click("#tab-loadouts");
    String loadout = copyAs("jungle");
    goTo("hero");
    paste(hero + "\t" + weapon);
    shortcut(KeyCode.S);
    assertThat(editor().draft().unsaved().get()).isFalse();
    assertThat(Cli.run(folder, "check", home().pack()).exit()).isZero();

    restartApp();
    click("#game-odd-arms");
    awaitGame();
    click("#named-loadouts");
    click("#loadout-" + loadout);
    assertThat(text("#loadout-parts")).contains("kong", "peel");
    click("#step-next");
    startRound();
    hold(6, KeyCode.D);
    Fight fight = (Fight) session().playback().run().simulation();
    assertThat(fight.loadout()).isEqualTo(new Loadout(hero, weapon, "duck"));
    assertThat(fight.hero().x()).isPositive();
    assertThat(notices()).as("no model had to be stood in for").isEmpty();
    Content played = session().playback().run().content();
    assertThat(played.asset(played.all(HeroSpec.KIND).get(hero).look().detailed()).builtIn())
        .isFalse();
    assertThat(measured)
        .isCloseTo(
            FiringRange.measure(played, Drill.ofWeapon(played, weapon), FiringRange.DUMMIES),
            within(0.051));
  }

  @Test
  void aPastedBlockIsOneStepWithItsBadCellMarkedAndSurvivesACrash() throws IOException {
    Roster before = editor().draft().state();
    paste("ID\tName\tSpeed\tHealth\r\ncat\t=1+1\t7,5\tlots\r\nfrog\tHopper\t6,25\t140\r\n");
    await("the mark", () -> framed(() -> shows(".spreadsheet-cell.bad")));
    assertThat(lookup(".spreadsheet-cell.bad").queryAllAs(Labeled.class))
        .extracting(Labeled::getText)
        .containsOnly("lots");
    Labeled note = find("#showroom-note");
    assertThat(note.getBackground()).as("the note on an outdated preview veils it").isNotNull();
    assertThat(note.getLayoutBounds()).isEqualTo(find(".showroom-stage").getLayoutBounds());
    assertThat(
            List.of(
                cell("heroes", "cat", "speed"),
                cell("heroes", "frog", "speed"),
                cell("heroes", "frog", "hp")))
        .containsExactly("7.5", "6.25", "140");
    keys(KeyCode.END, KeyCode.HOME, KeyCode.RIGHT);
    assertThat(editor().cursor().map(at -> at.row() + "/" + at.column().key()))
        .as("Home and End keep to the row")
        .contains("cat/name.en");
    Roster pasted = editor().draft().state();

    shortcut(KeyCode.Z);
    assertThat(editor().draft().state()).isEqualTo(before);
    shortcut(KeyCode.Y);
    shortcut(KeyCode.E);
    assertThat(folder.resolve("heroes.csv"))
        .content(StandardCharsets.UTF_8)
        .contains("\r\ncat,'=1+1,");

    run(5);
    crashAndRecover(RosterDesk.of("odd-arms", home().pack()).game().write(pasted));
    assertThat(editor().draft().state()).isEqualTo(pasted);
  }

  @Test
  void playTriesTheUnsavedRowAndEscapeReturnsToItsCell() {
    goTo("hp");
    enter("33");
    Optional<Place> cursor = editor().cursor();
    keys(KeyCode.F5);
    awaitGame();
    assertThat(((Fight) session().playback().run().simulation()).hero().hp()).isEqualTo(33);
    keys(KeyCode.ESCAPE);
    assertThat(shell.session()).isEmpty();
    assertThat(editor().cursor()).isEqualTo(cursor);
    assertThat(home().pack().resolve("odd-arms/heroes")).doesNotExist();
  }

  @Test
  void shiftAndAnArrowSelectAlsoWhenTheCursorIsInNoColumn() {
    interact(() -> this.<TableView<?>>find("#cells").getFocusModel().focus(2, null));
    keys(KeyCode.SHIFT, KeyCode.DOWN);
    assertThat(editor().grid().selection().orElseThrow().rows()).hasSize(2);
  }

  @Test
  void typingGoesToTheCursorAlsoWhenItHasBeenScrolledOutOfSight() {
    goTo("hp");
    SpreadsheetView sheet = find(".SpreadsheetView");
    interact(() -> sheet.setHBarValue(900));
    settle();
    enter("33");
    assertThat(cell("heroes", "avocado", "hp")).isEqualTo("33");
  }

  @Test
  void aCellAskedToBeTypedInWhileOutOfSightStaysInItsRow() {
    goTo("hp");
    SpreadsheetView sheet = find(".SpreadsheetView");
    TableCell<?, ?> cell = find(".spreadsheet-cell:selected");
    List<Object> owners = List.of(cell.getTableView(), cell.getTableRow(), cell.getTableColumn());
    interact(() -> sheet.setHBarValue(900));
    settle();
    assertThat(cell.getParent()).isNull();
    interact(cell::startEdit);
    assertThat(Stream.<Object>of(cell.getTableView(), cell.getTableRow(), cell.getTableColumn()))
        .isEqualTo(owners);
  }

  @Test
  void theSpreadsheetsOwnZoomGivesWayToTheEditors() {
    SpreadsheetView sheet = find(".SpreadsheetView");
    interact(sheet::incrementZoom);
    assertThat(sheet.getZoomFactor()).isEqualTo(1);
    shortcut(KeyCode.EQUALS);
    assertThat(sheet.getZoomFactor()).isGreaterThan(1);
  }

  @Test
  void aPasteByIdSelectsNoRowBetweenSoDeleteSparesThem() {
    paste("ID\tMagnet\ncat\t2\nsnail\t3\n");
    keys(KeyCode.DELETE);
    assertThat(Stream.of("cat", "capybara", "snail").map(row -> cell("heroes", row, "magnet")))
        .containsExactly("", "1.15", "");
  }

  private TableEditor editor() {
    return (TableEditor) shell.editor().orElseThrow();
  }

  /** Makes a row from the one under the cursor, and gives its id. */
  private String copyAs(String name) {
    shortcut(KeyCode.D);
    enter(name);
    return editor().cursor().orElseThrow().row();
  }

  private void goTo(String column) {
    for (int step = 0;
        step < 10 && !editor().cursor().orElseThrow().column().key().equals(column);
        step++) {
      keys(KeyCode.RIGHT);
    }
  }

  /** Tab ends the typing, and leaves the cursor in its row. */
  private void enter(String text) {
    typeKeys(text);
    keys(KeyCode.TAB);
  }

  private void paste(String text) {
    interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    shortcut(KeyCode.V);
  }

  private String cell(String tableId, String row, String column) {
    Roster roster = editor().draft().state();
    Table table =
        roster.tables().stream()
            .filter(each -> each.id().equals(tableId))
            .findFirst()
            .orElseThrow();
    return roster.text(new Place(table, row, table.column(column).orElseThrow()));
  }

  /** Waits until the range shows more than some damage a second. */
  private double rangeFigureOver(double least) {
    await(
        "the range's figure",
        () -> framed(() -> shows("#range-dps") && Double.parseDouble(text("#range-dps")) > least));
    return Double.parseDouble(text("#range-dps"));
  }

  private boolean framed(BooleanSupplier condition) {
    shell.frame(0);
    return condition.getAsBoolean();
  }
}
