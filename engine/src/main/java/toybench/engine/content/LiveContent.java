package toybench.engine.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/**
 * The content of an open game: its pack, the numbers given on the command line, and the tuner's
 * edits on top. Use it from one thread.
 */
public final class LiveContent {
  private final Pack pack;
  private final UnaryOperator<Content> overlay;
  private final SortedMap<String, Double> given;
  private final List<Runnable> listeners = new ArrayList<>();
  private Content onDisk;
  private Content baseline;
  private Content current;

  /** A tuner edit that is not saved yet. */
  public record Edit(Tunable now, double before) {}

  /**
   * Starts with no edits.
   *
   * @throws BadInputException if the given numbers do not suit the content
   */
  public LiveContent(Pack pack, Content onDisk, Map<String, Double> given) {
    this(pack, onDisk, UnaryOperator.identity(), given);
  }

  /** Starts with no edits, and with an editor's document that stays laid over the pack. */
  public LiveContent(
      Pack pack, Content onDisk, UnaryOperator<Content> overlay, Map<String, Double> given) {
    this.pack = pack;
    this.overlay = overlay;
    this.onDisk = overlay.apply(onDisk);
    this.given = new TreeMap<>(given);
    baseline = this.onDisk.tuned(given);
    current = baseline;
  }

  public Pack pack() {
    return pack;
  }

  public Content current() {
    return current;
  }

  /** The content without the tuner's edits. */
  public Content baseline() {
    return baseline;
  }

  /** The content without the tuner's edits or the given numbers. */
  public Content onDisk() {
    return onDisk;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public List<Edit> edits() {
    Map<String, Tunable> before = baseline.tunables();
    List<Edit> edits = new ArrayList<>();
    for (Tunable now : current.tunables().values()) {
      double old = before.getOrDefault(now.key(), now).value();
      if (old != now.value()) {
        edits.add(new Edit(now, old));
      }
    }
    return edits;
  }

  /**
   * Changes some numbers together.
   *
   * @throws BadInputException if the game cannot run on them; nothing then changes
   */
  public void edit(Map<String, Double> values) {
    become(current.tuned(values));
  }

  public void revert() {
    become(baseline);
  }

  /**
   * Saves the edits to the pack.
   *
   * @throws BadInputException if they cannot be saved; they then stay in force
   */
  public void keep() {
    Map<String, Double> edited = current.numbersChangedFrom(baseline);
    pack.keep(edited);
    given.keySet().removeAll(edited.keySet());
    onDisk = onDisk.withNumbers(edited);
    baseline = current;
    become(current);
  }

  /** The files that would lose their comments if the edits were kept. */
  public List<String> commentedFiles() {
    return pack.commentedFiles(current.numbersChangedFrom(baseline).keySet(), current);
  }

  /**
   * Takes the pack as it now is. A number changed on disk wins over an edit of it, and a document
   * that has just been broken keeps its last good values.
   *
   * @return whether anything on disk differs from before
   */
  public boolean reload(PackContent loaded) {
    Content fresh = overlay.apply(withLastGood(loaded));
    if (!fresh.overrides(onDisk) && !onDisk.overrides(fresh)) {
      return false;
    }
    Set<String> changedOnDisk = fresh.numbersChangedFrom(onDisk).keySet();
    Map<String, Double> edited = current.numbersChangedFrom(baseline);
    edited.keySet().removeAll(changedOnDisk);
    given.keySet().removeAll(changedOnDisk);
    onDisk = fresh;
    baseline = tunedAsFarAsPossible(fresh, given);
    become(tunedAsFarAsPossible(baseline, edited));
    return true;
  }

  private Content withLastGood(PackContent loaded) {
    Set<String> broken = loaded.problems().stream().map(Problem::file).collect(Collectors.toSet());
    Content content = loaded.content();
    for (Map.Entry<String, Document<?>> old : onDisk.documents().entrySet()) {
      String name = old.getKey();
      boolean leftOut =
          !content.documents().containsKey(name) || content.sameValue(name, pack.builtIn());
      if (leftOut && broken.contains(pack.path(name).toString())) {
        Content restored = restore(name, old.getValue(), content);
        content = restored.fatalFlaw().isEmpty() ? restored : content;
      }
    }
    return content;
  }

  /** The files that only a broken document names were left out with it, so they come back too. */
  private Content restore(String name, Document<?> lastGood, Content content) {
    JsonSource source = JsonSource.of(name, lastGood.toJsonOver(content.documents().get(name)));
    Content restored = content.withDocument(name, source);
    for (Fields.Leaf path : Fields.assetPaths(lastGood)) {
      String file = path.value().asText();
      if (!restored.assets().containsKey(file) && onDisk.assets().containsKey(file)) {
        restored = restored.withAsset(file, onDisk.asset(file));
      }
    }
    return restored;
  }

  /** Leaves out the values that the content no longer has a place for, or cannot run on. */
  private static Content tunedAsFarAsPossible(Content content, Map<String, Double> values) {
    Map<String, Double> known = new TreeMap<>(values);
    known.keySet().retainAll(content.tunables().keySet());
    Content all = content.withNumbers(known);
    if (all.fatalFlaw().isEmpty()) {
      return all;
    }
    Content some = content;
    for (Map.Entry<String, Double> value : known.entrySet()) {
      Content tried = some.withNumbers(Map.ofEntries(value));
      some = tried.fatalFlaw().isEmpty() ? tried : some;
    }
    return some;
  }

  private void become(Content content) {
    current = content;
    listeners.forEach(Runnable::run);
  }
}
