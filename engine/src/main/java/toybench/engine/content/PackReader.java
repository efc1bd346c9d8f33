package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import toybench.engine.document.Document;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/** Reads a pack's folder once, leaving out each file that has a problem. */
final class PackReader {
  static final int MAX_ASSET_MEGABYTES = 32;

  private final PackFiles files;
  private final Content builtIn;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<String, JsonSource> sources = new HashMap<>();

  private final List<Item> items = new ArrayList<>();

  /** What stands or falls together: a document with its files, or one replaced file. */
  private record Item(List<String> files, UnaryOperator<Content> overlay) {}

  PackReader(PackFiles files, Content builtIn) {
    this.files = files;
    this.builtIn = builtIn;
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
    items.forEach(item -> taken.addAll(item.files()));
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
      readDocument(name, files.path(name), files.read(name, Pack.MAX_DOCUMENT_MEGABYTES));
    } else if (builtIn.assets().containsKey(name)) {
      Asset asset = new Asset(files.read(name, MAX_ASSET_MEGABYTES));
      items.add(new Item(List.of(name), content -> content.withAsset(name, asset)));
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
    Document<?> document = builtIn.withDocument(name, source).documents().get(name);
    Map<String, Asset> assets = new TreeMap<>();
    for (Fields.Leaf leaf : Fields.assetPaths(Objects.requireNonNull(document))) {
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
        assets.put(named, new Asset(files.read(named, MAX_ASSET_MEGABYTES)));
      }
    }
    UnaryOperator<Content> overlay =
        content -> {
          Content added = content.withDocument(name, source);
          for (Map.Entry<String, Asset> asset : assets.entrySet()) {
            added = added.withAsset(asset.getKey(), asset.getValue());
          }
          return added;
        };
    items.add(new Item(Stream.concat(Stream.of(name), assets.keySet().stream()).toList(), overlay));
  }

  /** Items may depend on each other, so all are tried together before any is left out. */
  private Content combine() {
    Content all = laidOver(items);
    List<Flaw> flaws = all.flaws();
    flaws.forEach(flaw -> problems.add(locate(flaw)));
    if (flaws.stream().noneMatch(Flaw::fatal)) {
      return all;
    }
    // Taken one by one, a sound item would be lost with a later one that it depends on.
    List<Item> sound = items.stream().filter(item -> !blamed(item, flaws)).toList();
    Content rest = laidOver(sound);
    if (sound.size() < items.size() && rest.fatalFlaw().isEmpty()) {
      items.retainAll(sound);
      return rest;
    }
    Content playable = builtIn;
    for (Item item : List.copyOf(items)) {
      Content tried = item.overlay().apply(playable);
      if (tried.fatalFlaw().isEmpty()) {
        playable = tried;
      } else {
        items.remove(item);
      }
    }
    return playable;
  }

  private Content laidOver(List<Item> taken) {
    Content content = builtIn;
    for (Item item : taken) {
      content = item.overlay().apply(content);
    }
    return content;
  }

  private static boolean blamed(Item item, List<Flaw> flaws) {
    return flaws.stream().anyMatch(flaw -> flaw.fatal() && item.files().contains(flaw.file()));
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
