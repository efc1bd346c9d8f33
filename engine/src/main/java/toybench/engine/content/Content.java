package toybench.engine.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.document.Document;
import toybench.engine.json.Decimals;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.json.Shape;
import toybench.engine.json.Suggestions;

/** Everything a game runs on, as typed documents and other files. Immutable. */
public final class Content {
  private final ContentSpec spec;
  private final SortedMap<String, Document<?>> documents;
  private final SortedMap<String, Asset> assets;
  private final Map<Class<?>, Object> derived = new HashMap<>();
  private @Nullable SequencedMap<String, Tunable> knownTunables;

  /**
   * The numbers of the content that this was tuned from, which differ only in value. A replay holds
   * a content for each move of a slider, and they share this one table.
   */
  private volatile @Nullable Map<String, Tunable> inherited;

  Content(
      ContentSpec spec, SortedMap<String, Document<?>> documents, SortedMap<String, Asset> assets) {
    this.spec = spec;
    this.documents = Collections.unmodifiableSortedMap(documents);
    this.assets = Collections.unmodifiableSortedMap(assets);
  }

  public ContentSpec spec() {
    return spec;
  }

  public SortedMap<String, Document<?>> documents() {
    return documents;
  }

  public SortedMap<String, Asset> assets() {
    return assets;
  }

  /** The value of a kind that is one file. */
  public <T extends Record> T get(ContentKind<T> kind) {
    Document<?> document = Objects.requireNonNull(documents.get(kind.location()), kind.location());
    return kind.type().recordType().cast(document.value());
  }

  /** The values of a kind that is a folder, by id. */
  public <T extends Record> SortedMap<String, T> all(ContentKind<T> kind) {
    SortedMap<String, T> items = new TreeMap<>();
    documents.forEach((file, document) -> {
      if (kind.holds(file)) {
        items.put(kind.idOf(file), kind.type().recordType().cast(document.value()));
      }
    });
    return items;
  }

  /** The file that a document names; checked content has every one, unless it {@link StandsIn}. */
  public Asset asset(String file) {
    return Objects.requireNonNull(assets.get(file), file);
  }

  /**
   * Something costly that depends on this content alone, such as a map of the ways through its
   * levels. It is made once for each type, and lives as long as the content.
   */
  public synchronized <T> T derive(Class<T> type, Supplier<T> make) {
    return type.cast(derived.computeIfAbsent(type, _ -> make.get()));
  }

  /** Every number, by key, in the order that the game declares them. */
  public synchronized SequencedMap<String, Tunable> tunables() {
    if (knownTunables == null) {
      knownTunables = Collections.unmodifiableSequencedMap(findTunables());
    }
    return knownTunables;
  }

  /**
   * The number of a key.
   *
   * @throws BadInputException if there is none
   */
  public Tunable tunable(String key) {
    Tunable tunable = tunables().get(key);
    if (tunable == null) {
      throw new BadInputException(
          "unknown key \"" + key + "\"; " + Suggestions.hint(key, tunables().keySet()));
    }
    return tunable;
  }

  private SequencedMap<String, Tunable> findTunables() {
    SequencedMap<String, Tunable> tunables = new LinkedHashMap<>();
    for (ContentKind<?> kind : spec.kinds()) {
      for (Map.Entry<String, Document<?>> entry : documents.entrySet()) {
        String file = entry.getKey();
        if (!kind.holds(file)) {
          continue;
        }
        for (Fields.Leaf leaf : Fields.leaves(entry.getValue())) {
          if (leaf.shape() instanceof Shape.Numeric range) {
            String key = JsonSource.child(kind.keyPrefix(file), leaf.path());
            tunables.put(key, new Tunable(key, file, leaf.path(), range, leaf.value().asDouble()));
          }
        }
      }
    }
    return tunables;
  }

  /** The numbers that other content also has, but with another value; these values, by key. */
  public SortedMap<String, Double> numbersChangedFrom(Content other) {
    Map<String, Tunable> before = other.tunables();
    SortedMap<String, Double> changed = new TreeMap<>();
    for (Tunable now : tunables().values()) {
      Tunable old = before.get(now.key());
      if (old != null && old.value() != now.value()) {
        changed.put(now.key(), now.value());
      }
    }
    return changed;
  }

  /**
   * This content with some numbers changed.
   *
   * @throws BadInputException for an unknown key, a value out of range, or values that the game
   *     cannot run on
   */
  public Content tuned(Map<String, Double> values) {
    if (values.isEmpty()) {
      return this;
    }
    Content tuned = withNumbers(values);
    Optional<Flaw> flaw = tuned.fatalFlaw();
    if (flaw.isPresent()) {
      String keys = String.join(", ", values.keySet());
      throw new BadInputException(keys + ": " + flaw.get().message());
    }
    return tuned;
  }

  /** As {@link #tuned}, but without asking the game whether the result is playable. */
  public Content withNumbers(Map<String, Double> values) {
    SortedMap<String, Document<?>> changed = new TreeMap<>(documents);
    Map<String, Tunable> places = Objects.requireNonNullElseGet(inherited, this::tunables);
    values.forEach((key, value) -> {
      Tunable tunable = Objects.requireNonNullElseGet(places.get(key), () -> tunable(key));
      if (!tunable.range().allows(value)) {
        throw new BadInputException(
            "%s: %s is %s; allowed: %s"
                .formatted(
                    key,
                    Decimals.format(value),
                    tunable.range().spans(value) ? "not whole" : "out of range",
                    tunable.range().describe()));
      }
      changed.computeIfPresent(
          tunable.file(), (_, document) -> Fields.withNumber(document, tunable.path(), value));
    });
    Content tuned = new Content(spec, changed, assets);
    tuned.inherited = places;
    return tuned;
  }

  /**
   * This content with a document laid over it. Keys that it leaves out keep their values.
   *
   * @throws InvalidDocumentException if the document is not valid, or has no place here
   */
  public Content withDocument(String file, JsonSource source) {
    return withAll(Map.of(file, read(file, source)), Map.of());
  }

  /** The document that {@link #withDocument} would lay over this content. */
  Document<?> read(String file, JsonSource source) {
    ContentKind<?> kind = spec.kindOf(file).orElseThrow(() -> misplaced(file, source));
    return kind.type().readOver(source, documents.get(file));
  }

  /** This content with other documents, by file, in place of all that it has of some kinds. */
  public Content replacing(List<ContentKind<?>> kinds, Map<String, Document<?>> others) {
    SortedMap<String, Document<?>> changed = new TreeMap<>(documents);
    changed.keySet().removeIf(file -> kinds.stream().anyMatch(kind -> kind.holds(file)));
    changed.putAll(others);
    return new Content(spec, changed, assets);
  }

  public Content withAsset(String file, Asset asset) {
    return asset.equals(assets.get(file)) ? this : withAll(Map.of(), Map.of(file, asset));
  }

  /** With many files at once, since each single change copies the list of all. */
  Content withAll(Map<String, Document<?>> moreDocuments, Map<String, Asset> moreAssets) {
    SortedMap<String, Document<?>> allDocuments = new TreeMap<>(documents);
    allDocuments.putAll(moreDocuments);
    SortedMap<String, Asset> allAssets = new TreeMap<>(assets);
    // The asset already here may have things derived from it, so an equal one does not replace it.
    moreAssets.forEach((file, asset) ->
        allAssets.merge(file, asset, (old, other) -> old.equals(other) ? old : other));
    return new Content(spec, allDocuments, allAssets);
  }

  /** What keeps the game from running on this content, if anything does. */
  public Optional<Flaw> fatalFlaw() {
    return flaws().stream().filter(Flaw::fatal).findFirst();
  }

  public List<Flaw> flaws() {
    List<Flaw> flaws = new ArrayList<>();
    documents.forEach((file, document) -> {
      for (Fields.Leaf leaf : Fields.assetPaths(document)) {
        String named = leaf.value().asText();
        if (!assets.containsKey(named)) {
          String hint = Suggestions.hint(named, assets.keySet());
          boolean fatal = !(document.value() instanceof StandsIn);
          flaws.add(new Flaw(file, leaf.path(), "no file \"" + named + "\"; " + hint, fatal));
        }
      }
    });
    // The game's check may count on every named file, so it does not see the items that lack one.
    SortedMap<String, Document<?>> complete = new TreeMap<>(documents);
    flaws.stream().filter(Flaw::fatal).forEach(flaw -> complete.remove(flaw.file()));
    if (spec.kinds().stream()
        .allMatch(kind -> kind.isFolder() || complete.containsKey(kind.location()))) {
      flaws.addAll(spec.check().apply(new Content(spec, complete, assets)));
    }
    return flaws;
  }

  /** Whether any file of some other content has a different value here. Notes do not count. */
  public boolean overrides(Content other) {
    return overrides(other, _ -> true);
  }

  /** As {@link #overrides(Content)}, but of the documents only those of some files count. */
  public boolean overrides(Content other, Predicate<String> counted) {
    return !assets.entrySet().containsAll(other.assets.entrySet())
        || other.documents.keySet().stream()
            .filter(counted)
            .anyMatch(file -> !sameValue(file, other));
  }

  /** Whether a document is in both, with the same value. */
  public boolean sameValue(String file, Content other) {
    Document<?> here = documents.get(file);
    Document<?> there = other.documents.get(file);
    return here != null && there != null && here.value().equals(there.value());
  }

  private InvalidDocumentException misplaced(String file, JsonSource source) {
    String hint = Suggestions.hint(file, documents.keySet());
    return new InvalidDocumentException(
        Problem.inFile(source.file(), spec.gameId() + " reads no file of this name; " + hint));
  }
}
