package toybench.engine.archive;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import toybench.engine.archive.Arrival.Standing;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.Document;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.sim.Game;

/** What a zip has for one game, compared with the user's own folder for that game. */
public final class GameOffer {
  private final Game<?> game;
  private final Pack own;
  private final Content builtIn;
  private final SortedMap<String, byte[]> files;
  private final Content content;
  private final List<Problem> problems = new ArrayList<>();
  private final List<String> unused = new ArrayList<>();
  private final Map<String, String> ownByFoldedName = new HashMap<>();
  private final Set<String> takenNames = new HashSet<>();
  private final SequencedMap<Arrival, byte[]> arrivals = new LinkedHashMap<>();

  GameOffer(Game<?> game, ZippedPack zip, Pack own) {
    this.game = game;
    this.own = own;
    builtIn = own.builtIn();
    files = new TreeMap<>(zip.files(game.id()));
    content = dropWhatCannotBeUsed(zip.file());
    own.names().forEach(name -> ownByFoldedName.put(EntryNames.folded(name), name));
    content.documents().keySet().forEach(name -> takenNames.add(EntryNames.folded(name)));
    files.forEach((name, bytes) -> arrivals.put(compare(name, bytes), bytes));
  }

  public String gameId() {
    return game.id();
  }

  public List<Arrival> arrivals() {
    return List.copyOf(arrivals.keySet());
  }

  /** How many items of each kind it has, by the kind's folder, such as "levels". */
  public SequencedMap<String, Integer> items() {
    SequencedMap<String, Integer> counts = new LinkedHashMap<>();
    for (ContentKind<?> kind : builtIn.spec().kinds()) {
      for (String name : files.keySet()) {
        if (kind.isFolder() && kind.holds(name) && !isBuiltIn(name)) {
          counts.merge(kind.location().replace("/", ""), 1, Integer::sum);
        }
      }
    }
    return counts;
  }

  /** How many of the game's own settings it changes. A list that differs counts as one. */
  public int changedSettings() {
    return builtIn.spec().kinds().stream()
        .filter(kind -> !kind.isFolder())
        .mapToInt(kind -> differences(Json.tree(content.get(kind)), Json.tree(builtIn.get(kind))))
        .sum();
  }

  /** How many models, pictures and pieces of music it has. */
  public int otherFiles() {
    return (int)
        files.keySet().stream()
            .filter(name -> !ContentKind.isDocument(name) && !isBuiltIn(name))
            .count();
  }

  Pack own() {
    return own;
  }

  byte[] bytes(Arrival arrival) {
    return Objects.requireNonNull(arrivals.get(arrival));
  }

  List<Problem> problems() {
    return problems;
  }

  List<String> unused() {
    return unused;
  }

  /** Leaving out one file can break another that names it, so this goes on until none breaks. */
  private Content dropWhatCannotBeUsed(Path zip) {
    while (true) {
      Pack pack = Pack.unzipped(zip, files, List.of(), builtIn);
      PackContent loaded = pack.load();
      problems.addAll(loaded.problems());
      Set<String> blamed =
          loaded.problems().stream().map(Problem::file).collect(Collectors.toSet());
      if (!files.keySet().removeIf(name -> blamed.contains(pack.path(name).toString()))) {
        for (String name : List.copyOf(files.keySet())) {
          if (!loaded.files().contains(name) && !name.startsWith(Pack.MUSIC)) {
            files.remove(name);
            unused.add(game.id() + "/" + name);
          }
        }
        return loaded.content();
      }
    }
  }

  private Arrival compare(String name, byte[] bytes) {
    boolean changesBuiltIn =
        (builtIn.documents().containsKey(name) || builtIn.assets().containsKey(name))
            && !isBuiltIn(name);
    String mine = ownByFoldedName.get(EntryNames.folded(name));
    if (mine == null) {
      Standing standing = isBuiltIn(name) ? Standing.SAME : Standing.NEW;
      return new Arrival(game.id(), name, standing, null, changesBuiltIn);
    }
    Optional<String> spare = spareName(name, bytes);
    // A spare name that is in use holds this very file, from when the zip was last added.
    boolean same =
        isSame(mine, bytes)
            || spare.map(EntryNames::folded).filter(ownByFoldedName::containsKey).isPresent();
    return same
        ? new Arrival(game.id(), mine, Standing.SAME, null, changesBuiltIn)
        : new Arrival(game.id(), mine, Standing.DIFFERENT, spare.orElse(null), changesBuiltIn);
  }

  /** The first numbered name that is free or already holds these bytes, if the item may move. */
  private Optional<String> spareName(String name, byte[] bytes) {
    Optional<ContentKind<?>> kind = builtIn.spec().kindOf(name).filter(ContentKind::isFolder);
    if (kind.isEmpty() || isNamedByAnother(kind.get(), name)) {
      return Optional.empty();
    }
    for (int number = 2; ; number++) {
      String spare = kind.get().file(kind.get().idOf(name) + "-" + number);
      String mine = ownByFoldedName.get(EntryNames.folded(spare));
      if (mine == null ? takenNames.add(EntryNames.folded(spare)) : isSame(mine, bytes)) {
        return Optional.of(spare);
      }
    }
  }

  /**
   * Whether another of the zip's documents names an item, as a level names an enemy. It would then
   * get the user's item instead. What the built-in document says too is not the zip's doing, and
   * levels do not name each other, though one may be called after another's zone.
   */
  private boolean isNamedByAnother(ContentKind<?> kind, String name) {
    String id = kind.idOf(name);
    boolean isLevel = game.levels(content).containsAll(content.all(kind).keySet());
    return files.keySet().stream()
        .filter(other -> !other.equals(name) && !(isLevel && kind.holds(other)))
        .anyMatch(other -> names(content, other, id) && !names(builtIn, other, id));
  }

  private static boolean names(Content content, String file, String id) {
    Document<?> document = content.documents().get(file);
    return document != null && hasText(Json.tree(document.value()), id);
  }

  private static boolean hasText(JsonNode node, String text) {
    return text.equals(node.textValue())
        || node.valueStream().anyMatch(part -> hasText(part, text));
  }

  private static int differences(JsonNode one, JsonNode other) {
    if (!one.isObject()) {
      return one.equals(other) ? 0 : 1;
    }
    return one.propertyStream()
        .mapToInt(field -> differences(field.getValue(), other.path(field.getKey())))
        .sum();
  }

  /** Whether the zip's file is only a copy of a built-in one. */
  private boolean isBuiltIn(String name) {
    Asset shipped = builtIn.assets().get(name);
    return content.sameValue(name, builtIn)
        || (shipped != null && shipped.equals(content.assets().get(name)));
  }

  /** Line ends, spacing and encoding do not make two documents differ. */
  private boolean isSame(String mine, byte[] theirs) {
    try {
      byte[] bytes = own.read(mine);
      return Arrays.equals(bytes, theirs)
          || (ContentKind.isDocument(mine)
              && JsonSource.parse(mine, bytes)
                  .root()
                  .equals(JsonSource.parse(mine, theirs).root()));
    } catch (InvalidDocumentException unreadable) {
      return false;
    }
  }
}
