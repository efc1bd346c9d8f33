package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.editors.frame.TrialRun;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Blocks;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Pasted;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.References;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Rows;
import toybench.editors.tables.edit.Table;
import toybench.editors.tables.edit.Trouble;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.csv.Csv;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.WeaponSlot;

/** The Loadout editor's edits, with no window. */
class RosterEditsTest {
  private static final List<String> AWKWARD =
      List.of(
          "",
          " ",
          "0",
          "-0",
          "1",
          "2,5",
          "1,000",
          "７",
          "1e400",
          "NaN",
          "-3",
          "true",
          "orbit",
          "=1+1",
          "'=1",
          "@a",
          "+1",
          "\"Big\" duck",
          "a\tb",
          "a\r\nb",
          "a,b;c",
          " padded ",
          "猫",
          "../x.glb",
          "id",
          "hp");

  @TempDir private Path pack;

  @ParameterizedTest
  @ValueSource(strings = {"odd-arms", "bison-launch", "monster-block", "lightkeeper"})
  void anyEditsUndoRedoSaveAndRecover(String gameId) {
    RosterDesk desk = RosterDesk.of(gameId, pack);
    Random random = new Random(gameId.hashCode());
    int steps =
        new EditingLaws<>(desk.game(), pack)
            .check(
                desk.draft(),
                100,
                () -> desk.edit(_ -> anyEdit(desk, random)),
                roster ->
                    assertThat(
                            desk.game()
                                .read(
                                    JsonSource.parse("copy", desk.game().write(roster).toBytes())))
                        .isEqualTo(roster),
                draft -> {
                  desk.save();
                  assertThat(draft.unsaved().get()).isFalse();
                  assertThat(draft.checkDisk()).isFalse();
                  assertThat(desk.reopened().values()).isEqualTo(desk.values());
                });
    assertThat(steps).isGreaterThan(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"odd-arms", "bison-launch", "monster-block", "lightkeeper"})
  void everyShippedRowAndACopyOfItCanBeTried(String gameId) {
    RosterDesk desk = RosterDesk.of(gameId, pack);
    Game<?> game = desk.game().front().game();
    assertThat(desk.game().troubles(desk.roster())).isEmpty();
    for (Table table : desk.roster().tables()) {
      desk.copy(table.id(), desk.roster().ids(table).getFirst(), "mine");
      for (String id : desk.roster().ids(table)) {
        TrialRun trial = desk.game().trial(desk.roster(), table, id);
        Content content = trial.overlay().apply(desk.game().pack().builtIn());
        assertThat(content.fatalFlaw()).isEmpty();
        assertThat(content.all(table.kind())).containsKey(id);
        assertThat(RunSetup.choose(game, content, 1, trial.level(), trial.options()).options())
            .containsAllEntriesOf(trial.options());
      }
    }
  }

  @Test
  void aTrialBringsTheRowIntoPlay() {
    RosterDesk arms = RosterDesk.of("odd-arms", pack);
    arms.copy("heroes", "cat", "tom");
    assertThat(arms.game().trial(arms.roster(), arms.table("heroes"), "tom").options())
        .isEqualTo(Map.of("hero", "tom"));
    Content builtIn = arms.game().pack().builtIn();
    String orbiter = Loadout.weapons(builtIn, WeaponSlot.ORBIT).getLast();
    TrialRun dealt = arms.game().trial(arms.roster(), arms.table("weapons"), orbiter);
    assertThat(Loadout.weapons(dealt.overlay().apply(builtIn), WeaponSlot.ORBIT))
        .containsExactly(orbiter);

    RosterDesk keeper = RosterDesk.of("lightkeeper", pack);
    keeper.copy("enemies", "toad", "frog");
    TrialRun met = keeper.game().trial(keeper.roster(), keeper.table("enemies"), "frog");
    LevelSpec level =
        met.overlay().apply(keeper.game().pack().builtIn()).all(LevelSpec.KIND).get(met.level());
    assertThat(level.enemies())
        .extracting(LevelSpec.Patrol::kind)
        .contains("frog")
        .doesNotContain("toad");
  }

  @Test
  void aSpreadsheetsBlockIsOneStepAndOnlyItsBadCellIsMarked() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    Roster before = desk.roster();
    String frogsHealth = desk.text("heroes/frog/hp");
    Pasted pasted =
        paste(
            desk,
            "heroes",
            "ID\tSpeed\thp\tname.en\tOwner\r\ncat\t7,5\t120\t\"Tom \"\"T\"\"\"\tAnn\r\n"
                + "frog\t6,25\tlots\tKermit\t\r\nnewt\t3\t40\tNewt\t\r\n");

    assertThat(List.of("cat/speed", "cat/hp", "cat/name.en", "frog/speed", "frog/hp", "newt/hp"))
        .extracting(cell -> desk.text("heroes/" + cell))
        .containsExactly("7.5", "120", "Tom \"T\"", "6.25", "lots", "40");
    assertThat(pasted.newRows()).containsExactly("newt");
    assertThat(pasted.leftOut()).containsExactly("Owner");
    assertThat(desk.roster().value(desk.cell("heroes/frog/hp")).asText()).isEqualTo(frogsHealth);
    assertThat(desk.game().troubles(desk.roster()))
        .singleElement()
        .satisfies(trouble -> {
          assertThat(new Place(trouble.table(), trouble.row(), trouble.column()))
              .isEqualTo(desk.cell("heroes/frog/hp"));
          assertThat(trouble.message()).contains("lots", "5000");
        });
    desk.draft().history().undo();
    assertThat(desk.roster()).isEqualTo(before);
  }

  @Test
  void aCsvFileWithSemicolonsIsPastedAsCells() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    paste(desk, "heroes", "id;speed;name.en\r\ncat;7,5;\"Tom; Jr\"\r\n");
    assertThat(desk.text("heroes/cat/speed")).isEqualTo("7.5");
    assertThat(desk.text("heroes/cat/name.en")).isEqualTo("Tom; Jr");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ID , HP\ncat,120",
        "\"id\",\"hp\"\n\"cat\",\"120\"",
        "hp;id\n120;cat",
        "Heroes\t\n\t\nid\thp\ncat\t120",
        "sep=,\nid,hp\ncat,120"
      })
  void aHeaderIsFoundHoweverItIsSpeltAndUnderATitle(String text) {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    assertThat(Blocks.hasHeader(desk.roster(), desk.whole("heroes"), text, Column::key)).isTrue();
    assertThat(Blocks.hasHeader(desk.roster(), desk.whole("heroes"), "cat\tTom", Column::key))
        .isFalse();
    assertThat(paste(desk, "heroes", text).cells()).containsExactly(desk.cell("heroes/cat/hp"));
    assertThat(desk.text("heroes/cat/hp")).isEqualTo("120");
  }

  @Test
  void aColumnOfDecimalCommasSettlesTheOneThatCouldBeThousands() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    paste(desk, "heroes", "id\tspeed\thp\ncat\t7,5\t90\nfrog\t6,125\t1,000\n");
    assertThat(desk.text("heroes/frog/speed")).isEqualTo("6.125");
    assertThat(desk.game().troubles(desk.roster()))
        .extracting(Trouble::row, trouble -> trouble.column().key())
        .containsExactly(tuple("frog", "hp"));
  }

  @Test
  void aNumberMayComeWithItsOwnUnitButWithNoOther() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    paste(desk, "upgrades", "id\tweapon.damage\tweapon.count\nfull-blast\t12,5 %\t1%\n");
    assertThat(desk.text("upgrades/full-blast/weapon.damage")).isEqualTo("12.5");
    assertThat(desk.game().troubles(desk.roster()))
        .extracting(trouble -> trouble.column().key())
        .containsExactly("weapon.count");
  }

  @Test
  void aLoadoutTakesItsHeroByNameUnlessTwoShareIt() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    desk.copy("heroes", "cat", "tom");
    desk.type("heroes/tom/name.en", "Sir Tom");
    paste(desk, "loadouts", "id\thero\tshooter\nhigh-tea\tsir tom\tアヒルロケット\n");
    assertThat(desk.text("loadouts/high-tea/hero")).isEqualTo("tom");
    assertThat(desk.text("loadouts/high-tea/shooter")).isEqualTo("duck");

    desk.type("heroes/tom/name.en", "Astro Cat");
    paste(desk, "loadouts", "id\thero\nhigh-tea\tAstro Cat\n");
    assertThat(desk.text("loadouts/high-tea/hero")).isEqualTo("Astro Cat");
    assertThat(
            References.namesOf(desk.roster(), List.of("cat", "frog", "tom"), desk.game().words()))
        .containsExactly("Astro Cat (cat)", "Frog Fighter", "Astro Cat (tom)");
  }

  @Test
  void aNameThatLooksLikeAFormulaStaysText() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    desk.type("heroes/cat/name.en", "=SUM(A1:A9)");
    Block name =
        new Block(
            desk.table("heroes"),
            List.of("cat"),
            List.of(desk.cell("heroes/cat/name.en").column()));
    assertThat(Blocks.csv(desk.roster(), desk.table("heroes"))).contains("\r\ncat,'=SUM(A1:A9),");
    assertThat(Blocks.copy(desk.roster(), name)).startsWith("'=SUM(A1:A9)");
  }

  @Test
  void whateverATableShowsComesBackFromItsCsvAndFromTheClipboard() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    Roster shipped = desk.roster();
    Random random = new Random(11);
    for (int round = 0; round < 60; round++) {
      Table table = pick(shipped.tables(), random);
      Block all = Block.whole(shipped, table);
      Roster typed = shipped;
      for (int count = 0; count < 8; count++) {
        typed = typed.set(pick(all.cells(), random), pick(AWKWARD, random));
      }
      List<String> shown = all.cells().stream().map(typed::text).toList();
      for (String text :
          List.of(
              Blocks.csv(typed, table),
              Blocks.copyWithHeader(typed, all),
              Blocks.copy(typed, all))) {
        Roster back = Blocks.paste(shipped, all, nothingOf(table), text, Column::key).roster();
        assertThat(all.cells().stream().map(back::text)).as("round %d", round).isEqualTo(shown);
        assertThat(back.ids(table)).isEqualTo(all.rows());
      }
    }
  }

  @Test
  void aPasteChangesNoCellOutsideItsBlock() {
    Roster shipped = RosterDesk.of("bison-launch", pack).roster();
    Block all = Block.whole(shipped, shipped.tables().getFirst());
    Random random = new Random(12);
    for (int round = 0; round < 100; round++) {
      Place corner = pick(all.cells(), random);
      Pasted pasted = Blocks.paste(shipped, all, only(corner), anyBlock(random), Column::key);
      assertThat(all.cells())
          .filteredOn(cell -> !pasted.cells().contains(cell))
          .allMatch(cell -> pasted.roster().text(cell).equals(shipped.text(cell)));
    }
  }

  @Test
  void aRenamedRowIsFollowedByTheLoadoutsThatNameItAndADeletedOneIsMissed() {
    RosterDesk desk = RosterDesk.of("odd-arms", pack);
    Table heroes = desk.table("heroes");
    desk.copy("heroes", "cat", "tom");
    desk.type("loadouts/high-tea/hero", "tom");
    desk.edit(roster -> Rows.rename(roster, heroes, "tom", "felix", desk.game().words()));
    assertThat(desk.text("loadouts/high-tea/hero")).isEqualTo("felix");

    for (String refused : List.of("CAT", "a/b", "nul", "")) {
      assertThatThrownBy(
              () -> Rows.rename(desk.roster(), heroes, "felix", refused, desk.game().words()))
          .isInstanceOf(BadInputException.class);
    }
    desk.edit(roster -> roster.delete(heroes, "felix"));
    assertThat(desk.game().troubles(desk.roster()))
        .extracting(Trouble::row, trouble -> trouble.column().key())
        .containsExactly(tuple("high-tea", "hero"));
  }

  @Test
  void twoCopiesOfOneRowMadeApartGetDifferentIds() {
    RosterDesk desk = RosterDesk.of("monster-block", pack);
    Table table = desk.table("monsters");
    String from = desk.roster().ids(table).getFirst();
    assertThat(
            Stream.generate(() -> Rows.copy(desk.roster(), table, from, desk.game().words()).id())
                .limit(5)
                .distinct())
        .hasSizeGreaterThan(3);
  }

  private static Pasted paste(RosterDesk desk, String table, String text) {
    Block all = desk.whole(table);
    Pasted pasted = Blocks.paste(desk.roster(), all, nothingOf(all.table()), text, Column::key);
    desk.edit(_ -> pasted.roster());
    return pasted;
  }

  private static Roster anyEdit(RosterDesk desk, Random random) {
    Roster roster = desk.roster();
    Table table = pick(roster.tables(), random);
    Block all = Block.whole(roster, table);
    Place cell = pick(all.cells(), random);
    return switch (random.nextInt(10)) {
      case 0 -> Rows.copy(roster, table, cell.row(), desk.game().words()).roster();
      case 1 -> roster.delete(table, cell.row());
      case 2 -> roster.reset(all.cells());
      case 3, 4 -> Blocks.paste(roster, all, only(cell), anyBlock(random), Column::key).roster();
      case 5 ->
          roster.isBuiltIn(table, cell.row())
              ? roster
              : Rows.rename(
                  roster, table, cell.row(), "row " + random.nextLong(), desk.game().words());
      default -> roster.set(cell, pick(AWKWARD, random));
    };
  }

  private static String anyBlock(Random random) {
    return Csv.writeTabbed(
        Stream.generate(() ->
                Stream.generate(() -> pick(AWKWARD, random)).limit(random.nextInt(1, 4)).toList())
            .limit(random.nextInt(1, 4))
            .toList());
  }

  private static Block only(Place cell) {
    return new Block(cell.table(), List.of(cell.row()), List.of(cell.column()));
  }

  private static Block nothingOf(Table table) {
    return new Block(table, List.of(), List.of());
  }

  private static <T> T pick(List<T> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }
}
