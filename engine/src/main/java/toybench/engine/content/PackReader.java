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
import java.util.function.UnaryOperator;
import toybench.engine.document.Document;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/** Reads a pack's folder once, leaving out each file that has a problem. */
final class PackReader {
  static final int MAX_ASSET_MEGABYTES = 32;

  private final Pack pack;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<String, JsonSource> sources = new HashMap<>();

  /** The things that stand or fall together: a document with its files, or one replaced file. */
  private final List<UnaryOperator<Content>> items = new ArrayList<>();

  PackReader(Pack pack) {
    this.pack = pack;
  }

  PackContent read() {
    Set<String> names = Set.of();
    try {
      names = pack.list();
      String hint = "no game has this name; did you mean \"" + pack.folder().getFileName() + "\"?";
      pack.misspeltFolder()
          .ifPresent(folder -> problems.add(Problem.inFile(folder.toString(), hint)));
    } catch (IOException failure) {
      String message = "cannot be read: " + UserFiles.reason(failure);
      problems.add(Problem.inFile(pack.folder().toString(), message));
    }
    for (String name : names) {
      try {
        readItem(name);
      } catch (InvalidDocumentException invalid) {
        problems.addAll(invalid.problems());
      }
    }
    Content content = items.isEmpty() ? pack.builtIn() : combine();
    return new PackContent(content, problems.stream().distinct().toList());
  }

  /** The problems of one file, were it the pack's document of some name. */
  List<Problem> check(String name, Path file) {
    readDocument(name, file, UserFiles.read(file, Pack.MAX_DOCUMENT_MEGABYTES));
    combine();
    return problems;
  }

  private void readItem(String name) {
    if (name.toLowerCase(Locale.ROOT).endsWith(ContentKind.EXTENSION)) {
      readDocument(name, pack.path(name), bytes(name, Pack.MAX_DOCUMENT_MEGABYTES));
    } else if (pack.builtIn().assets().containsKey(name)) {
      Asset asset = new Asset(bytes(name, MAX_ASSET_MEGABYTES));
      items.add(content -> content.withAsset(name, asset));
    } else if (name.toLowerCase(Locale.ROOT).endsWith(ContentKind.EXTENSION + ".txt")) {
      problems.add(
          Problem.inFile(
              pack.path(name).toString(), "this is not read until \".txt\" is taken off its name"));
    }
  }

  private void readDocument(String name, Path file, byte[] bytes) {
    JsonSource source = JsonSource.parse(file.toString(), bytes);
    sources.put(name, source);
    Document<?> document = pack.builtIn().withDocument(name, source).documents().get(name);
    Map<String, Asset> assets = new TreeMap<>();
    for (Fields.Leaf leaf : Fields.assetPaths(Objects.requireNonNull(document))) {
      String named = leaf.value().asText();
      if (named.matches("(?s)(/|\\w:).*|(.*/)?\\.\\.(/.*)?|.*\\\\.*")) {
        throw new InvalidDocumentException(
            source.problem(
                leaf.path(),
                "found \""
                    + named
                    + "\"; allowed: a path inside the game's folder, with / between"
                    + " its parts"));
      }
      if (pack.file(named).isPresent()) {
        assets.put(named, new Asset(bytes(named, MAX_ASSET_MEGABYTES)));
      }
    }
    items.add(content -> {
      Content added = content.withDocument(name, source);
      for (Map.Entry<String, Asset> asset : assets.entrySet()) {
        added = added.withAsset(asset.getKey(), asset.getValue());
      }
      return added;
    });
  }

  /** Items may depend on each other, so all are tried together before any is left out. */
  private Content combine() {
    Content all = pack.builtIn();
    for (UnaryOperator<Content> item : items) {
      all = item.apply(all);
    }
    List<Flaw> flaws = all.flaws();
    flaws.forEach(flaw -> problems.add(locate(flaw)));
    if (flaws.stream().noneMatch(Flaw::fatal)) {
      return all;
    }
    Content playable = pack.builtIn();
    for (UnaryOperator<Content> item : items) {
      Content tried = item.apply(playable);
      if (tried.fatalFlaw().isEmpty()) {
        playable = tried;
      }
    }
    return playable;
  }

  private Problem locate(Flaw flaw) {
    JsonSource source = sources.get(flaw.file());
    if (source != null) {
      return source.problem(flaw.path(), flaw.message());
    }
    String file = pack.file(flaw.file()).map(Path::toString).orElse("built-in " + flaw.file());
    return new Problem(file, 1, flaw.path(), flaw.message());
  }

  private byte[] bytes(String name, int maxMegabytes) {
    if (pack.file(name).isEmpty()) {
      throw new InvalidDocumentException(
          Problem.inFile(pack.path(name).toString(), "this is a link that leads out of the pack"));
    }
    return UserFiles.read(pack.path(name), maxMegabytes);
  }
}
