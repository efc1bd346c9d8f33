package toybench.editors.lab.setup;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import toybench.engine.balance.Axis;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.sim.BotSkill;
import toybench.ui.text.Words;

/**
 * What a game calls its levels, options and their values, in the user's language. A name comes from
 * the game's words, such as {@code option.mode} and {@code mode.race}, or else from the {@code
 * name} of the content file with that id.
 */
public final class Names {
  private final Words words;
  private final Content content;

  Names(Words words, Content content) {
    this.words = words;
    this.content = content;
  }

  public String of(Axis axis) {
    return axis.name().equals(Axis.LEVEL)
        ? words.get("lab.level")
        : words
            .find("option." + axis.name())
            .or(() -> title(axis.name(), List.of()))
            .orElseGet(() -> spelledOut(axis.name()));
  }

  public String of(Axis axis, String value) {
    return words
        .find(axis.name() + "." + value.replace('-', '_'))
        .or(() -> title(value, axis.values()))
        .orElseGet(() -> spelledOut(value));
  }

  public String of(BotSkill bot) {
    return words.get("tuner.pilot." + bot);
  }

  /** A hero and a prop may share an id, so the file is sought where most of its fellows are. */
  private Optional<String> title(String id, List<String> fellows) {
    Map<String, Document<?>> documents = content.documents();
    return content.spec().kinds().stream()
        .filter(kind -> kind.isFolder() && documents.containsKey(kind.file(id)))
        .max(
            Comparator.comparingLong(
                kind -> fellows.stream().map(kind::file).filter(documents::containsKey).count()))
        .map(kind -> documents.get(kind.file(id)))
        .flatMap(document -> words.titleOf(document.toJson().path("name")));
  }

  private static String spelledOut(String id) {
    return id.isEmpty()
        ? id
        : id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1).replace('-', ' ');
  }
}
