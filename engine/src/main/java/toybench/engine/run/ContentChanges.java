package toybench.engine.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;

/** How a run's content differed from the built-in, and from tick to tick. */
record ContentChanges(List<Replay.FileChange> files, List<Replay.NumberChange> numbers) {

  /**
   * Files that were removed are not recorded: nothing refers to them, and the rules must go on with
   * one that they were already using.
   */
  static ContentChanges between(Content builtIn, NavigableMap<Integer, Content> contents) {
    ContentChanges changes = new ContentChanges(new ArrayList<>(), new ArrayList<>());
    Content before = builtIn;
    for (Map.Entry<Integer, Content> entry : contents.entrySet()) {
      changes.add(entry.getKey(), before, entry.getValue());
      before = entry.getValue();
    }
    return changes;
  }

  NavigableMap<Integer, Content> applyTo(Content builtIn) {
    Map<Integer, List<Replay.FileChange>> filesAt =
        files.stream().collect(Collectors.groupingBy(Replay.FileChange::tick));
    Map<Integer, Map<String, Double>> numbersAt = new HashMap<>();
    for (Replay.NumberChange change : numbers) {
      numbersAt
          .computeIfAbsent(change.tick(), _ -> new TreeMap<>())
          .put(change.key(), change.value());
    }
    Set<Integer> ticks = new TreeSet<>(filesAt.keySet());
    ticks.addAll(numbersAt.keySet());

    NavigableMap<Integer, Content> contents = new TreeMap<>(Map.of(0, builtIn));
    Content content = builtIn;
    for (int tick : ticks) {
      for (Replay.FileChange change : filesAt.getOrDefault(tick, List.of())) {
        content = apply(change, content);
      }
      content = content.withNumbers(numbersAt.getOrDefault(tick, Map.of()));
      Optional<Flaw> flaw = content.fatalFlaw();
      if (flaw.isPresent()) {
        throw new BadInputException("content: " + flaw.get().file() + ": " + flaw.get().message());
      }
      contents.put(tick, content);
    }
    return contents;
  }

  private void add(int tick, Content before, Content after) {
    SortedMap<String, Double> changed = after.numbersChangedFrom(before);
    changed.forEach((key, value) -> numbers.add(new Replay.NumberChange(tick, key, value)));
    Content byNumbersAlone = before.withNumbers(changed);
    for (Map.Entry<String, Document<?>> entry : after.documents().entrySet()) {
      if (!after.sameValue(entry.getKey(), byNumbersAlone)) {
        files.add(new Replay.FileChange(tick, entry.getKey(), entry.getValue().toJson(), null));
      }
    }
    for (Map.Entry<String, Asset> entry : after.assets().entrySet()) {
      if (!entry.getValue().equals(before.assets().get(entry.getKey()))) {
        String base64 = Base64.getEncoder().encodeToString(entry.getValue().bytes());
        files.add(new Replay.FileChange(tick, entry.getKey(), null, base64));
      }
    }
  }

  private static Content apply(Replay.FileChange change, Content content) {
    if (change.base64() == null) {
      JsonNode json = Objects.requireNonNullElse(change.json(), NullNode.instance);
      return content.withDocument(change.file(), JsonSource.of(change.file(), json));
    }
    try {
      return content.withAsset(
          change.file(), new Asset(Base64.getDecoder().decode(change.base64())));
    } catch (IllegalArgumentException damaged) {
      throw new BadInputException("content: " + change.file() + ": damaged base64", damaged);
    }
  }
}
