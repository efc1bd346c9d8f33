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
  private final Set<String> names = new TreeSet<>();

  /** The things that stand or fall together: a document with its files, or one replaced file. */
  private final List<UnaryOperator<Content>> items = new ArrayList<>();

  PackReader(Pack pack) {
    this.pack = pack;
  }

  PackContent read() {
    try {
      names.addAll(pack.list());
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

  private void readItem(String name) {
    if (name.toLowerCase(Locale.ROOT).endsWith(ContentKind.EXTENSION)) {
      readDocument(name);
    } else if (pack.builtIn().assets().containsKey(name)) {
      Asset asset = new Asset(bytes(name, MAX_ASSET_MEGABYTES));
      items.add(content -> content.withAsset(name, asset));
    }
  }

  private void readDocument(String name) {
    JsonSource source =
        JsonSource.parse(pack.path(name).toString(), bytes(name, Pack.MAX_DOCUMENT_MEGABYTES));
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
      if (names.contains(named) && !pack.builtIn().assets().containsKey(named)) {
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
    return new Problem(pack.path(flaw.file()).toString(), 1, flaw.path(), flaw.message());
  }

  private byte[] bytes(String name, int maxMegabytes) {
    Path file = pack.path(name);
    String refusal;
    try {
      if (file.toRealPath().startsWith(pack.folder().toRealPath())) {
        return UserFiles.read(file, maxMegabytes);
      }
      refusal = "this is a link that leads out of the pack";
    } catch (IOException failure) {
      refusal = "cannot be read: " + UserFiles.reason(failure);
    }
    throw new InvalidDocumentException(Problem.inFile(file.toString(), refusal));
  }
}
