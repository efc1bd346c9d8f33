package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.engine.document.Document;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/** Reads a pack's folder once, leaving out each file that has a problem. */
final class PackReader {
  static final int MAX_ASSET_MEGABYTES = 32;

  /** About how many times its file a document takes once it is parsed. */
  private static final int PARSED_SIZE = 10;

  private final PackFiles files;
  private final Content builtIn;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<String, JsonSource> sources = new HashMap<>();

  private List<Item> items = new ArrayList<>();
  private long room;

  /** Many documents may name one model, which is held once. */
  private final Map<String, Asset> assetsRead = new HashMap<>();

  /** What stands or falls together: a document with its files, or one replaced file. */
  private record Item(Map<String, Document<?>> documents, Map<String, Asset> assets) {
    Stream<String> files() {
      return Stream.concat(documents.keySet().stream(), assets.keySet().stream());
    }
  }

  PackReader(PackFiles files, Content builtIn) {
    this(files, builtIn, Runtime.getRuntime().maxMemory() / 2);
  }

  /** {@code room} is the memory that the files may take together, in bytes. */
  PackReader(PackFiles files, Content builtIn, long room) {
    this.files = files;
    this.builtIn = builtIn;
    this.room = room;
  }

  PackContent read() {
    Set<String> names = Set.of();
    try {
      names = files.list();
      problems.addAll(files.problems());
    } catch (IOException failure) {
      String message = "cannot be read: " + UserFiles.reason(failure);
      problems.add(Problem.inFile(files.folder().toString(), message));
    }
    for (String name : names) {
      try {
        readItem(name);
      } catch (InvalidDocumentException invalid) {
        problems.addAll(invalid.problems());
      }
    }
    Content content = items.isEmpty() ? builtIn : combine();
    Set<String> taken = new TreeSet<>();
    items.forEach(item -> item.files().forEach(taken::add));
    return new PackContent(content, problems.stream().distinct().toList(), taken);
  }

  /** The problems of one file, were it the pack's document of some name. */
  List<Problem> check(String name, Path file) {
    readDocument(name, file, UserFiles.read(file, Pack.MAX_DOCUMENT_MEGABYTES));
    combine();
    return problems;
  }

  private void readItem(String name) {
    if (ContentKind.isDocument(name)) {
      readDocument(name, files.path(name), hold(name, Pack.MAX_DOCUMENT_MEGABYTES, PARSED_SIZE));
    } else if (builtIn.assets().containsKey(name)) {
      items.add(new Item(Map.of(), Map.of(name, asset(name))));
    } else if (name.toLowerCase(Locale.ROOT).endsWith(ContentKind.EXTENSION + ".txt")) {
      problems.add(
          Problem.inFile(
              files.path(name).toString(),
              "this is not read until \".txt\" is taken off its name"));
    }
  }

  private void readDocument(String name, Path file, byte[] bytes) {
    JsonSource source = JsonSource.parse(file.toString(), bytes);
    sources.put(name, source);
    Document<?> document = builtIn.read(name, source);
    Map<String, Asset> assets = new TreeMap<>();
    for (Fields.Leaf leaf : Fields.assetPaths(document)) {
      String named = leaf.value().asText();
      if (!Pack.staysInside(named)) {
        throw new InvalidDocumentException(
            source.problem(
                leaf.path(),
                "found \""
                    + named
                    + "\"; allowed: a path inside the game's folder, with / between"
                    + " its parts"));
      }
      if (files.has(named)) {
        assets.put(named, asset(named));
      }
    }
    items.add(new Item(Map.of(name, document), assets));
  }

  private Asset asset(String name) {
    return assetsRead.computeIfAbsent(name, _ -> new Asset(hold(name, MAX_ASSET_MEGABYTES, 1)));
  }

  /** Each file has a limit of its own, but many large ones could still fill the heap. */
  private byte[] hold(String name, int maxMegabytes, int growth) {
    byte[] bytes = files.read(name, maxMegabytes);
    long needed = (long) bytes.length * growth;
    if (needed > room) {
      throw new InvalidDocumentException(
          Problem.inFile(
              files.path(name).toString(),
              "there is too little memory for this beside the pack's other files"));
    }
    room -= needed;
    return bytes;
  }

  /** Items may depend on each other, so all are tried together before any is left out. */
  private Content combine() {
    Content all = laidOver(builtIn, items);
    List<Flaw> flaws = all.flaws();
    flaws.forEach(flaw -> problems.add(locate(flaw)));
    if (flaws.stream().noneMatch(Flaw::fatal)) {
      return all;
    }
    // Taken one by one, a sound item would be lost with a later one that it depends on.
    Set<String> blamed =
        flaws.stream().filter(Flaw::fatal).map(Flaw::file).collect(Collectors.toSet());
    List<Item> sound =
        items.stream().filter(item -> item.files().noneMatch(blamed::contains)).toList();
    Content rest = laidOver(builtIn, sound);
    if (sound.size() < items.size() && rest.fatalFlaw().isEmpty()) {
      items = sound;
      return rest;
    }
    List<Item> candidates = items;
    items = new ArrayList<>();
    return takePlayable(builtIn, candidates);
  }

  /** Each trial checks all the content, so what spoils it is found by halving. */
  private Content takePlayable(Content playable, List<Item> candidates) {
    Content tried = laidOver(playable, candidates);
    if (tried.fatalFlaw().isEmpty()) {
      items.addAll(candidates);
      return tried;
    }
    int half = candidates.size() / 2;
    return half == 0
        ? playable
        : takePlayable(
            takePlayable(playable, candidates.subList(0, half)),
            candidates.subList(half, candidates.size()));
  }

  private static Content laidOver(Content below, List<Item> taken) {
    Map<String, Document<?>> documents = new HashMap<>();
    Map<String, Asset> assets = new HashMap<>();
    for (Item item : taken) {
      documents.putAll(item.documents());
      assets.putAll(item.assets());
    }
    return below.withAll(documents, assets);
  }

  private Problem locate(Flaw flaw) {
    JsonSource source = sources.get(flaw.file());
    if (source != null) {
      return source.problem(flaw.path(), flaw.message());
    }
    String file =
        files.has(flaw.file()) ? files.path(flaw.file()).toString() : "built-in " + flaw.file();
    return new Problem(file, 1, flaw.path(), flaw.message());
  }
}
