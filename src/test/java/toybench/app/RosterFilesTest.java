package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.editors.Workshop;
import toybench.editors.document.Autosave;
import toybench.editors.document.Draft;
import toybench.editors.document.Recovery;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.tables.edit.Rosters;
import toybench.editors.tables.edit.Rows;
import toybench.editors.tables.edit.Trouble;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.PackContent;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.spec.HeroSpec;

/** The Loadout editor's rows in a pack: saving, others' changes, recovery and opening a file. */
class RosterFilesTest {
  private static final String HERO = "{\"format\": \"toybench/odd-arms/hero\", \"version\": 1, %s}";

  @TempDir private Path folder;
  private Path pack;
  private RosterDesk desk;

  @BeforeEach
  void open() {
    pack = folder.resolve("pack");
    desk = RosterDesk.of("odd-arms", pack);
  }

  @ParameterizedTest
  @ValueSource(strings = {"odd-arms", "bison-launch", "monster-block", "lightkeeper"})
  void shippedRowsOpenAndSaveUnchanged(String gameId) {
    RosterDesk shipped = RosterDesk.of(gameId, pack);
    shipped.save();
    assertThat(pack).doesNotExist();

    List<String> rows =
        shipped.roster().tables().stream()
            .flatMap(table -> shipped.roster().ids(table).stream().map(table.kind()::file))
            .toList();
    for (String name : rows) {
      UserFiles.save(
          shipped.file(name), shipped.game().pack().builtIn().documents().get(name).toBytes());
    }
    RosterDesk exported = shipped.reopened();
    assertThat(exported.roster()).isEqualTo(shipped.roster());
    exported.save();
    assertThat(exported.game().pack().names()).containsExactlyInAnyOrderElementsOf(rows);
  }

  @Test
  void onlyChangedRowsAreFilesAndTheGameLoadsThem() {
    desk.type("heroes/cat/hp", "77");
    desk.type("heroes/frog/hp", "lots");
    desk.copy("heroes", "cat", "tom");
    attachModel("tom");
    desk.save();

    PackContent loaded = desk.game().pack().load();
    assertThat(loaded.problems()).isEmpty();
    assertThat(loaded.content().all(HeroSpec.KIND).get("tom").hp()).isEqualTo(77);
    assertThat(loaded.content().asset("models/tom.glb")).isEqualTo(model());
    assertThat(desk.game().pack().names())
        .containsExactly("heroes/cat.json", "heroes/tom.json", "models/tom.glb");
    assertThat(desk.game().savedNotice(desk.roster(), pack, desk.game().words()))
        .contains("Marked cells (1)");

    desk.edit(roster -> roster.delete(desk.table("heroes"), "cat"));
    desk.edit(
        roster -> Rows.rename(roster, desk.table("heroes"), "tom", "felix", desk.game().words()));
    desk.save();
    assertThat(desk.game().pack().names()).containsExactly("heroes/felix.json", "models/tom.glb");
  }

  @Test
  void aCellThatIsEmptiedDoesNotTakeTheBuiltInValueAgain() {
    desk.type("heroes/cat/look.simple", "");
    desk.save();
    assertThat(desk.game().pack().load().content().all(HeroSpec.KIND).get("cat").look().simple())
        .isNull();
  }

  @Test
  void notesStayAndCommentsAreNamedAndBackedUp() {
    String commented = "// mine\n" + HERO.formatted("\"hp\": 50, \"notes\": {\"why\": \"frail\"}");
    desk.write("heroes/cat.json", commented);
    desk.write("heroes/frog.json", commented);
    desk = desk.reopened();
    assertThat(desk.draft().commented()).isEmpty();

    desk.type("heroes/cat/hp", "51");
    assertThat(desk.draft().commented()).containsExactly("heroes/cat.json");
    desk.save();
    assertThat(desk.file("heroes/cat.json")).content().contains("frail", "51");
    assertThat(desk.file("heroes/cat.json.bak")).hasContent(commented);
    assertThat(desk.file("heroes/frog.json")).hasContent(commented);
  }

  @Test
  void aSaveThatFailsHalfWayLeavesEveryFileAsItWas() throws IOException {
    desk.type("heroes/cat/hp", "50");
    desk.save();
    String before = Files.readString(desk.file("heroes/cat.json"));
    desk.write("weapons", "a file where the folder should be");
    desk.type("heroes/cat/hp", "51");
    desk.type("heroes/frog/hp", "52");
    desk.type("weapons/duck/damage", "9");

    assertThatThrownBy(desk::save)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("duck.json");
    assertThat(desk.file("heroes/cat.json")).hasContent(before);
    assertThat(desk.file("heroes/frog.json")).doesNotExist();
    assertThat(desk.draft().unsaved().get()).isTrue();
  }

  @Test
  void anothersChangeToAnotherRowIsTakenIn() {
    desk.type("heroes/cat/hp", "77");
    desk.type("heroes/frog/speed", "fast");
    desk.game().pack().keep(Map.of("heroes.frog.hp", 33.0));

    assertThat(desk.draft().checkDisk()).isTrue();
    assertThat(List.of("cat/hp", "frog/hp", "frog/speed"))
        .extracting(cell -> desk.text("heroes/" + cell))
        .containsExactly("77", "33", "fast");
    assertThat(desk.draft().unsaved().get()).isTrue();
  }

  @Test
  void aRowThatBothChangedAsksAndEitherAnswerKeepsTheOtherRows() {
    RosterDesk other = desk.reopened();
    for (RosterDesk each : List.of(desk, other)) {
      each.type("heroes/cat/hp", "77");
      each.type("heroes/robot/hp", "78");
    }
    desk.game().pack().keep(Map.of("heroes.cat.hp", 33.0, "heroes.frog.hp", 34.0));
    assertThat(desk.draft().checkDisk()).isFalse();
    assertThat(desk.draft().contested()).containsExactly("heroes/cat.json");

    other.draft().reload();
    assertThat(health(other)).containsExactly("33", "34", "78");
    desk.save();
    assertThat(health(desk)).containsExactly("77", "34", "78").isEqualTo(health(desk.reopened()));
    assertThat(desk.file("heroes/cat.json.bak")).content().contains("33");
    assertThat(desk.draft().unsaved().get()).isFalse();
  }

  @Test
  void aBrokenFileIsAProblemThatSavingLeavesAlone() {
    String broken = HERO.formatted("\"hp\": \"many\"");
    desk.write("heroes/cat.json", broken);
    desk = desk.reopened();
    assertThat(desk.game().troubles(desk.roster()))
        .extracting(Trouble::message)
        .singleElement()
        .asString()
        .contains("cat.json: hp", "many");

    desk.type("heroes/frog/hp", "40");
    desk.save();
    assertThat(desk.file("heroes/cat.json")).hasContent(broken);

    desk.type("heroes/cat/hp", "41");
    assertThat(desk.draft().checkDisk()).isFalse();
    desk.save();
    assertThat(desk.file("heroes/cat.json.bak")).hasContent(broken);
    assertThat(desk.game().troubles(desk.roster())).isEmpty();
  }

  @Test
  void aMissingModelMarksItsCellAndDoesNotStopTheGame() {
    desk.copy("weapons", "teapot", "urn");
    desk.edit(roster ->
        roster.attach(
            desk.table("weapons"),
            "urn",
            Map.of("models/urn.glb", model()),
            Map.of("look.detailed", "models/urn.glb")));
    desk.type("weapons/urn/look.simple", "models/none.glb");
    desk.save();

    RosterDesk again = RosterDesk.of("odd-arms", pack);
    assertThat(again.game().troubles(again.roster()))
        .extracting(trouble -> trouble.row() + " " + trouble.column().key() + " " + trouble.fatal())
        .containsExactly("urn look.simple false");
  }

  @Test
  void aCrashLosesNoCellMarkOrModelNorWhatWasSavedSince() {
    desk.type("heroes/robot/hp", "78");
    desk.save();
    desk.copy("heroes", "cat", "tom");
    attachModel("tom");
    desk.type("heroes/cat/hp", "lots");
    RecoveryCopy copy = crash();
    assertThat(recovered(copy).roster()).isEqualTo(desk.roster());

    RosterDesk later = desk.reopened();
    later.copy("heroes", "frog", "newt");
    later.type("heroes/robot/hp", "79");
    later.save();
    RosterDesk back = recovered(copy);
    assertThat(back.draft().disk().getValue()).isEqualTo(Draft.Disk.SAME);
    assertThat(back.draft().unsaved().get()).isTrue();
    assertThat(back.text("heroes/robot/hp")).isEqualTo("79");
    back.save();
    assertThat(back.game().pack().names())
        .containsExactly(
            "heroes/newt.json", "heroes/robot.json", "heroes/tom.json", "models/tom.glb");
  }

  @Test
  void aRowsFileOpensThePackThatItIsInAtThatRow() {
    RosterDesk friend = RosterDesk.of("odd-arms", folder.resolve("friend"));
    friend.copy("heroes", "cat", "tom");
    friend.save();

    Rosters.Opened opened = opened(friend.file("heroes/tom.json"));
    assertThat(opened.first().row()).isEqualTo("tom");
    assertThat(opened.game().pack().folder()).isEqualTo(friend.game().pack().folder());
    assertThat(opened.draft().unsaved().get()).isFalse();
  }

  @Test
  void aLooseFileComesIntoTheUsersPackWithItsModelAndReplacesNothing() throws IOException {
    RosterDesk friend = RosterDesk.of("odd-arms", folder.resolve("friend"));
    friend.copy("heroes", "cat", "tom");
    friend.type("heroes/tom/look.detailed", "tom.glb");
    friend.save();
    Path loose = Files.copy(friend.file("heroes/tom.json"), folder.resolve("tom.json"));
    Files.write(folder.resolve("tom.glb"), model().bytes());
    desk.copy("heroes", "frog", "tom");
    desk.save();

    Rosters.Opened opened = opened(loose);
    RosterDesk.of(opened).save();
    assertThat(desk.game().pack().load().problems()).isEmpty();
    assertThat(desk.game().pack().names())
        .containsExactlyInAnyOrder(
            "heroes/tom.json", "heroes/" + opened.first().row() + ".json", "tom.glb");
  }

  @Test
  void aRowThatIsNotValidIsRefusedWithItsCause() {
    desk.write("heroes/cat.json", HERO.formatted("\"hp\": 0"));
    assertThatThrownBy(
            () -> Workshop.requireOpenable(desk.file("heroes/cat.json"), List.of(new OddArms())))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("hp", "5000");
  }

  private Rosters.Opened opened(Path file) {
    Workshop.requireOpenable(file, List.of(new OddArms()));
    return RosterDesk.rosters(pack)
        .open(file, JsonSource.parse(file.toString(), UserFiles.read(file, 1)))
        .orElseThrow();
  }

  private RecoveryCopy crash() {
    Recovery recovery = new Recovery(folder.resolve("recovery"));
    new Autosave(desk.draft(), recovery.newSlot(), Assertions::fail).close();
    return recovery.abandoned(Assertions::fail).getFirst().copy();
  }

  private RosterDesk recovered(RecoveryCopy copy) {
    return RosterDesk.of(RosterDesk.rosters(pack).recover(copy).orElseThrow());
  }

  private Asset model() {
    return desk.game().pack().builtIn().asset("models/hero-snail-simple.glb");
  }

  private void attachModel(String hero) {
    String name = "models/" + hero + ".glb";
    desk.edit(roster ->
        roster.attach(
            desk.table("heroes"), hero, Map.of(name, model()), Map.of("look.detailed", name)));
  }

  private static List<String> health(RosterDesk desk) {
    return Stream.of("cat", "frog", "robot").map(id -> desk.text("heroes/" + id + "/hp")).toList();
  }
}
