package toybench.engine.archive;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.archive.ZipFiles.Entry;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ContentSpec;
import toybench.engine.content.Pack;
import toybench.engine.content.PackLayout;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/**
 * Sorts a zip's files into games' folders. A folder with a game's name is that game's, however it
 * is wrapped. Elsewhere a document goes where its format says, and the files around it follow.
 */
final class Sorting {
  /** A file's game, and its name within that game's folder. */
  private record Place(String gameId, String name) {}

  /** A folder of the zip that stands for a game's: empty for the top, or ending in a slash. */
  private record Root(String gameId, String prefix) {}

  private record Placed(Entry entry, Place place) {}

  private final PackLayout layout;
  private final String zipName;
  private final Map<String, List<Placed>> byFoldedPlace = new TreeMap<>();
  private final Set<Root> roots = new LinkedHashSet<>();

  /** The files of each game that has any, by the game's id and then by name. */
  final Map<String, SortedMap<String, byte[]>> games = new TreeMap<>();

  final List<Problem> problems = new ArrayList<>();

  /** Files that are no game's, such as a README. */
  final List<String> strays = new ArrayList<>();

  Sorting(PackLayout layout, String zipName, List<Entry> entries) {
    this.layout = layout;
    this.zipName = zipName;
    List<Entry> undecided = new ArrayList<>();
    for (Entry entry : entries) {
      Optional<String> fault = EntryNames.fault(entry.name);
      if (fault.isPresent()) {
        leaveOut(entry, fault.get());
      } else {
        byFolderName(entry)
            .or(() -> byFormat(entry))
            .ifPresentOrElse(place -> put(entry, place), () -> undecided.add(entry));
      }
    }
    undecided.forEach(this::followNeighbours);
    byFoldedPlace.values().forEach(this::settle);
  }

  private Optional<Place> byFolderName(Entry entry) {
    List<String> parts = List.of(EntryNames.tidy(entry.name).split("/", -1));
    for (int folder = parts.size() - 2; folder >= 0; folder--) {
      Optional<ContentSpec> game = layout.gameNamed(parts.get(folder));
      if (game.isPresent()) {
        String name = String.join("/", parts.subList(folder + 1, parts.size()));
        // A level that was dropped straight into its game's folder is not yet in levels/.
        boolean loose = !name.contains("/") && game.get().kindOf(name).isEmpty();
        Optional<Place> moved = loose ? byFormat(entry) : Optional.empty();
        return moved.or(() -> Optional.of(new Place(game.get().gameId(), name)));
      }
    }
    return Optional.empty();
  }

  private Optional<Place> byFormat(Entry entry) {
    String format = formatOf(entry);
    return layout
        .gameReading(format)
        .map(game -> {
          ContentKind<?> kind = game.kindWithFormat(format).orElseThrow();
          String path = EntryNames.tidy(entry.name);
          String folder = path.substring(0, path.lastIndexOf('/') + 1);
          String file = path.substring(folder.length());
          boolean inPlace = kind.isFolder() && ("/" + folder).endsWith("/" + kind.location());
          int rootLength = folder.length() - (inPlace ? kind.location().length() : 0);
          roots.add(new Root(game.gameId(), folder.substring(0, rootLength)));
          return new Place(
              game.gameId(), kind.isFolder() ? kind.file(ContentKind.idFor(file)) : file);
        });
  }

  /** Models, music and broken documents have no format, so they go with the documents near them. */
  private void followNeighbours(Entry entry) {
    String path = EntryNames.tidy(entry.name);
    List<Root> around = roots.stream().filter(root -> path.startsWith(root.prefix())).toList();
    int nearest = around.stream().mapToInt(root -> root.prefix().length()).max().orElse(0);
    String name = path.substring(nearest);
    List<String> owners =
        around.stream()
            .filter(root -> root.prefix().length() == nearest)
            .map(Root::gameId)
            .toList();
    if (ContentKind.isDocument(name)) {
      owners.stream()
          .filter(id -> layout.gameNamed(id).flatMap(game -> game.kindOf(name)).isPresent())
          .findFirst()
          .ifPresentOrElse(id -> put(entry, new Place(id, name)), () -> explainStray(entry));
    } else if (owners.isEmpty()) {
      strays.add(path);
    } else {
      owners.forEach(id -> put(entry, new Place(id, name)));
    }
  }

  private void explainStray(Entry entry) {
    try {
      JsonSource source = parse(entry);
      if (PackLayout.isContentFormat(DocumentType.formatOf(source))) {
        problems.add(source.problem("format", "no game here reads this format"));
      } else {
        strays.add(EntryNames.tidy(entry.name));
      }
    } catch (InvalidDocumentException broken) {
      problems.addAll(broken.problems());
    }
  }

  private void put(Entry entry, Place place) {
    String folded = EntryNames.folded(place.gameId() + "/" + place.name());
    byFoldedPlace.computeIfAbsent(folded, _ -> new ArrayList<>()).add(new Placed(entry, place));
  }

  /** Nothing says which of several files with one name is meant, so none is taken. */
  private void settle(List<Placed> rivals) {
    if (rivals.size() > 1) {
      rivals.forEach(rival ->
          leaveOut(rival.entry(), "another file has this name, or one that differs only by case"));
      return;
    }
    Entry entry = rivals.getFirst().entry();
    Place place = rivals.getFirst().place();
    SortedMap<String, byte[]> files = games.computeIfAbsent(place.gameId(), _ -> new TreeMap<>());
    if (place.name().split("/", -1).length > Pack.MAX_DEPTH) {
      leaveOut(entry, "this is more than " + Pack.MAX_DEPTH + " folders deep");
    } else if (files.size() == Pack.MAX_FILES) {
      leaveOut(entry, "its game's folder holds more than " + Pack.MAX_FILES + " files");
    } else {
      files.put(place.name(), entry.bytes);
    }
  }

  private String formatOf(Entry entry) {
    try {
      return ContentKind.isDocument(entry.name) ? DocumentType.formatOf(parse(entry)) : "";
    } catch (InvalidDocumentException broken) {
      return "";
    }
  }

  private JsonSource parse(Entry entry) {
    if (entry.bytes.length > Pack.MAX_DOCUMENT_MEGABYTES * UserFiles.MEGABYTE) {
      throw new InvalidDocumentException(
          Problem.inFile(shown(entry), UserFiles.tooLarge(Pack.MAX_DOCUMENT_MEGABYTES)));
    }
    return JsonSource.parse(shown(entry), entry.bytes);
  }

  private void leaveOut(Entry entry, String why) {
    problems.add(Problem.inFile(shown(entry), why));
  }

  private String shown(Entry entry) {
    return zipName + File.separator + EntryNames.printable(entry.name);
  }
}
