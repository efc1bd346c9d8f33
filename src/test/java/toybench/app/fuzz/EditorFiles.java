package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import toybench.editors.circuit.CircuitGame;
import toybench.editors.document.Draft;
import toybench.editors.document.Recovery;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.frame.FileSubject;
import toybench.editors.frame.Subject;
import toybench.editors.level.LevelGame;
import toybench.editors.scene.SceneGame;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Blocks;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Pasted;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.RosterGame;
import toybench.editors.tables.edit.Rosters;
import toybench.editors.tables.edit.Rows;
import toybench.editors.tables.edit.Table;
import toybench.engine.content.Asset;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** What the editors read: recovery copies and pasted cells. What they take must save and reopen. */
final class EditorFiles {
  private static final List<GameFront<?>> FRONTS = Shell.installedGames();
  private static final Words WORDS = new Words(new SimpleObjectProperty<>(Language.ENGLISH));

  private EditorFiles() {}

  /** The same reader takes a piece of a level from the clipboard. */
  static boolean levelCopy(Attempt attempt) throws IOException {
    GameFront<?> front =
        attempt.damage().oneOf(FRONTS.stream().filter(EditorFiles::hasEditor).toList());
    Game<?> game = front.game();
    Path pack = attempt.home().pack();
    FileSubject<?> subject =
        game.tileFormat().isPresent()
            ? new LevelGame(front, WORDS, pack)
            : game.sceneFormat().isPresent()
                ? new SceneGame(front, WORDS, pack)
                : new CircuitGame(WORDS, pack);
    byte[] level = attempt.damage().oneOf(List.copyOf(Samples.of(game, subject.kind()).values()));
    Path file = attempt.write("level.json", level);
    JsonNode json = JsonSource.parse("level", level).root();
    Optional<RecoveryCopy> copy = abandoned(attempt, file, json, null);
    copy.ifPresent(found -> saveAndReopen(subject, Draft.recover(subject, found), file));
    return copy.isPresent();
  }

  static boolean tablesCopy(Attempt attempt) throws IOException {
    Rosters rosters = rosters(attempt.home().pack());
    Rosters.Opened tables = rosters.open(attempt.damage().oneOf(rosters.fronts()));
    Roster before = tables.draft().state();
    Table table = attempt.damage().oneOf(before.tables());
    Rows.Added added =
        Rows.copy(before, table, before.ids(table).getFirst(), tables.game().words());
    Roster edited = Rows.rename(added.roster(), table, added.id(), "mine", tables.game().words());
    edited = edited.set(new Place(table, "mine", table.columns().getLast()), "?");
    for (Column column : table.columns().stream().filter(Column::namesFile).toList()) {
      Asset file = new Asset(Samples.utf8("glTF"));
      edited =
          edited.attach(
              table,
              "mine",
              Map.of("models/mine.glb", file),
              Map.of(column.key(), "models/mine.glb"));
    }
    RosterGame game = tables.game();
    Optional<Rosters.Opened> recovered =
        abandoned(
                attempt,
                game.pack().folder(),
                game.write(edited).toJson(),
                game.write(before).toJson())
            .flatMap(rosters::recover);
    recovered.ifPresent(opened -> reviewAndSave(attempt, opened));
    return recovered.isPresent();
  }

  /** A cell that refuses its text is marked, and the rest of the paste holds. */
  static boolean paste(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    Rosters rosters = rosters(attempt.home().pack());
    Rosters.Opened tables = rosters.open(damage.oneOf(rosters.fronts()));
    Roster roster = tables.draft().state();
    Block whole = Block.whole(roster, damage.oneOf(roster.tables()));
    String text =
        damage.cells(
            switch (damage.below(3)) {
              case 0 -> Blocks.copy(roster, whole);
              case 1 -> Blocks.copyWithHeader(roster, whole);
              default -> Blocks.csv(roster, whole.table());
            });
    attempt.write("pasted.txt", Samples.utf8(text));
    Pasted pasted = Blocks.paste(roster, whole, whole, text, Column::key);
    tables.draft().history().commit("paste", pasted.roster());
    reviewAndSave(attempt, tables);
    return true;
  }

  static Rosters rosters(Path pack) {
    return new Rosters(
        FRONTS,
        WORDS,
        pack,
        (_, _, _) -> {
          throw new AssertionError("no window is wanted");
        });
  }

  private static boolean hasEditor(GameFront<?> front) {
    Game<?> game = front.game();
    return Stream.of(LevelGame.kindOf(game), SceneGame.kindOf(game), CircuitGame.kindOf(game))
        .anyMatch(Optional::isPresent);
  }

  /** The file that a copy names is spared the damage: it may be any file of the user's. */
  private static Optional<RecoveryCopy> abandoned(
      Attempt attempt, Path file, JsonNode document, JsonNode base) throws IOException {
    RecoveryCopy sound = new RecoveryCopy(null, "0", "2026-12-01T10:15:30Z", 0, document, base);
    attempt.json("recovery/copy.json", RecoveryCopy.TYPE.of(sound).toBytes());
    return new Recovery(attempt.folder().resolve("recovery"))
        .abandoned(warning -> assertThat(warning).matches(Attempt::isClear)).stream()
            .map(Recovery.Found::copy)
            .map(copy ->
                new RecoveryCopy(
                    file.toString(),
                    copy.fileDigest(),
                    copy.time(),
                    copy.process(),
                    copy.document(),
                    copy.base()))
            .findFirst();
  }

  private static void reviewAndSave(Attempt attempt, Rosters.Opened tables) {
    RosterGame game = tables.game();
    game.troubles(tables.draft().state());
    saveAndReopen(game, tables.draft(), game.pack().folder());

    attempt.requireAllIn(game.pack().folder());
  }

  private static <D> void saveAndReopen(Subject<D> subject, Draft<?> draft, Path path) {
    draft.save(path);
    Attempt.mustWork(
        "what was saved opens",
        () -> {
          D state = Draft.open(subject, path).state();
          subject.title(state);
          subject.unplayable(state);
        });
  }
}
