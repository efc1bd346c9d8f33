package toybench.engine.archive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.archive.Arrival.Standing;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.json.Problem;
import toybench.engine.sim.Games;

/** What a zip would add to the user's own pack. Nothing is written until it is accepted. */
public final class PackOffer {
  private final ZippedPack zip;
  private final List<GameOffer> games;

  /**
   * What accepting did.
   *
   * @param problems those that the pack has now and had not before, where files do not go together
   */
  public record Receipt(List<Added> added, List<Problem> problems) {}

  /**
   * A file that was written.
   *
   * @param backup where the user's own file of that name now is, if one was replaced
   */
  public record Added(Arrival arrival, Choice choice, Path file, @Nullable Path backup) {}

  /**
   * Reads a zip, and compares it with a pack.
   *
   * @throws toybench.engine.BadInputException if the zip is refused, or the pack cannot be read
   */
  public PackOffer(Path file, Path ownPack, Games installed) {
    zip = ZippedPack.read(file, installed);
    games =
        zip.games().stream()
            .map(game -> new GameOffer(game, zip, Pack.in(ownPack, game.content().builtIn())))
            .toList();
  }

  /** The games for which it has sound files. */
  public List<GameOffer> games() {
    return games.stream().filter(game -> !game.arrivals().isEmpty()).toList();
  }

  public List<Arrival> arrivals() {
    return games.stream().flatMap(game -> game.arrivals().stream()).toList();
  }

  /** Why some files are left out. */
  public List<Problem> problems() {
    return Stream.concat(
            zip.unplaced().stream(), games.stream().flatMap(game -> game.problems().stream()))
        .distinct()
        .toList();
  }

  /** The files that are left out only because no game would read them. */
  public List<String> unused() {
    return Stream.concat(
            zip.strays().stream(), games.stream().flatMap(game -> game.unused().stream()))
        .toList();
  }

  /**
   * Writes all that was chosen, or nothing.
   *
   * @param choose gives one of an arrival's own choices
   * @throws toybench.engine.BadInputException if a write fails, saying what became of the others
   */
  public Receipt accept(Function<Arrival, Choice> choose) {
    List<Problem> before = problemsOfOwnPack();
    List<Added> added = new ArrayList<>();
    Batch batch = new Batch();
    for (GameOffer game : games) {
      for (Arrival arrival : modelsFirst(game.arrivals())) {
        Choice choice = choose.apply(arrival);
        if (!arrival.choices().contains(choice)) {
          throw new IllegalArgumentException(choice + " is no choice for " + arrival);
        }
        if (choice != Choice.KEEP_MINE) {
          added.add(plan(game, arrival, choice, batch));
        }
      }
    }
    batch.write();
    List<Problem> arisen = new ArrayList<>(problemsOfOwnPack());
    arisen.removeAll(before);
    return new Receipt(added, arisen);
  }

  private static Added plan(GameOffer game, Arrival arrival, Choice choice, Batch batch) {
    String name =
        choice == Choice.KEEP_BOTH ? Objects.requireNonNull(arrival.spareName()) : arrival.name();
    Path file = game.own().path(name);
    if (choice == Choice.REPLACE && arrival.standing() == Standing.DIFFERENT) {
      return new Added(arrival, choice, file, batch.replace(file, game.bytes(arrival)));
    }
    batch.create(file, game.bytes(arrival));
    return new Added(arrival, choice, file, null);
  }

  /** So that even a power cut leaves no document without the files that it names. */
  private static List<Arrival> modelsFirst(List<Arrival> arrivals) {
    return arrivals.stream()
        .sorted(Comparator.comparing(arrival -> ContentKind.isDocument(arrival.name())))
        .toList();
  }

  private List<Problem> problemsOfOwnPack() {
    return games.stream().flatMap(game -> game.own().load().problems().stream()).toList();
  }
}
