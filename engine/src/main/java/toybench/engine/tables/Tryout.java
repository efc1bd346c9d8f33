package toybench.engine.tables;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;

/**
 * The run with which a row is tried.
 *
 * @param level null for the game's first
 * @param options those left out have their defaults
 * @param staging changes the content for this run alone, so that the row turns up soon
 */
public record Tryout(
    @Nullable String level, Map<String, String> options, UnaryOperator<Content> staging) {
  public static final Tryout USUAL = with(Map.of());

  public static Tryout with(Map<String, String> options) {
    return new Tryout(null, options, UnaryOperator.identity());
  }

  public static Tryout staged(UnaryOperator<Content> staging) {
    return new Tryout(null, Map.of(), staging);
  }
}
