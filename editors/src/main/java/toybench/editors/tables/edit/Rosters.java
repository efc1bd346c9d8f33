package toybench.editors.tables.edit;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Draft;
import toybench.editors.document.FileNames;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.document.DocumentType;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;

/** Finds the tables that a row's file, or a recovery copy, belongs to. */
public record Rosters(
    List<GameFront<?>> fronts, Words words, Path usersPack, RosterGame.Screen screen) {
  /**
   * Some tables, ready for their editor.
   *
   * @param first the cell to begin at; null for any
   */
  public record Opened(RosterGame game, Draft<Roster> draft, @Nullable Place first) {
    public Editor edit(EditorHost host, Openings openings, Path recoverySlot) {
      return game.editAt(first, host, openings, draft, recoverySlot);
    }
  }

  /** Those with no tables are left out. */
  public Rosters {
    fronts = fronts.stream().filter(front -> front.game().tables().isPresent()).toList();
  }

  /** The formats of a game's rows. */
  public static List<String> formatsOf(Game<?> game) {
    return kindsOf(game).map(kind -> kind.type().format()).toList();
  }

  /**
   * Reads a file of one of a game's tables, with no window.
   *
   * @throws BadInputException that says why it would not open
   */
  public static void requireRow(Game<?> game, Path file, JsonSource source) {
    Schema.of(game.tables().orElseThrow(), game.content().builtIn())
        .read(kindOf(game, source).orElseThrow().file(FileNames.idOf(file)), source);
  }

  public Opened open(GameFront<?> front) {
    RosterGame game = new RosterGame(front, words, usersPack, screen);
    return new Opened(game, game.open(), null);
  }

  /**
   * Opens the tables of the pack that a row's file is in. A file that is in no pack is taken into
   * the user's, as an edit that is yet to be saved.
   *
   * @return empty, if it is not a row's file
   * @throws BadInputException if it is not a valid one
   */
  public Optional<Opened> open(Path file, JsonSource source) {
    return fronts.stream()
        .flatMap(front ->
            kindOf(front.game(), source)
                .map(kind -> open(front, kind, RosterGame.absolute(file), source))
                .stream())
        .findFirst();
  }

  /** The game whose tables a recovery copy holds, if it holds any. */
  public Optional<GameFront<?>> frontOf(RecoveryCopy copy) {
    boolean tables = copy.document().path("format").asText().equals(RosterCopy.TYPE.format());
    String id = copy.document().path("game").asText();
    return fronts.stream().filter(front -> tables && front.game().id().equals(id)).findFirst();
  }

  /**
   * The tables in a recovery copy, if it holds any.
   *
   * @throws BadInputException if they cannot be edited
   */
  public Optional<Opened> recover(RecoveryCopy copy) {
    return frontOf(copy)
        .map(front -> new RosterGame(front, words, usersPack, packOf(copy), screen))
        .map(game -> new Opened(game, Draft.recover(game, copy), null));
  }

  private Path packOf(RecoveryCopy copy) {
    try {
      return copy.file() == null ? usersPack : Path.of(copy.file());
    } catch (InvalidPathException fromAnotherSystem) {
      return usersPack;
    }
  }

  private Opened open(GameFront<?> front, ContentKind<?> kind, Path file, JsonSource source) {
    String id = FileNames.idOf(file);
    Path beside = Objects.requireNonNull(file.getParent());
    Path around = beside.endsWith(kind.location()) ? beside.resolve("..").normalize() : beside;
    boolean placed = around.resolve(kind.file(id)).equals(file);
    Path edited = placed && around.endsWith(front.game().id()) ? around : usersPack;
    RosterGame game = new RosterGame(front, words, usersPack, edited, screen);
    Draft<Roster> draft = game.open();
    Table table = draft.state().table(kind).orElseThrow();
    Row row = draft.state().schema().read(kind.file(id), source);
    if (!RosterGame.absolute(game.pack().path(kind.file(id))).equals(file)
        || !draft.state().has(table, id)) {
      id = idFor(draft.state(), table, id);
      draft.history().commit("import", taken(game, draft.state(), table, id, row, around));
    }
    return new Opened(game, draft, new Place(table, id, table.columns().getFirst()));
  }

  /** A file from elsewhere takes the place of no row that the user has made or changed. */
  private static String idFor(Roster roster, Table table, String wanted) {
    boolean free =
        Rows.find(roster, table, wanted)
            .map(found -> found.equals(wanted) && !roster.isChanged(table, found))
            .orElse(Rows.isId(wanted));
    return free ? wanted : Rows.freshId(roster, table, wanted);
  }

  /** The files that the row names come along, where the pack has none of their names. */
  private static Roster taken(
      RosterGame game, Roster roster, Table table, String id, Row row, Path around) {
    Roster with = Rows.with(roster, table, id, row);
    Content content = game.content(with);
    Map<String, Asset> files = new HashMap<>();
    for (String name : with.namedFiles()) {
      if (!content.assets().containsKey(name) && !ContentKind.isDocument(name)) {
        RosterGame.fileOf(Pack.at(around, game.pack().builtIn()), name)
            .ifPresent(file -> files.put(name, file));
      }
    }
    return with.attach(table, id, files, Map.of());
  }

  private static Stream<ContentKind<?>> kindsOf(Game<?> game) {
    return game.tables().stream().flatMap(format -> format.kinds().stream());
  }

  private static Optional<ContentKind<?>> kindOf(Game<?> game, JsonSource source) {
    String format = DocumentType.formatOf(source);
    return kindsOf(game).filter(kind -> kind.type().format().equals(format)).findFirst();
  }
}
