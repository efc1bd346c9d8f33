package toybench.editors.frame;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.run.Replay;

/**
 * A run of a document that need not have been saved.
 *
 * @param overlay lays the document over the game's content
 * @param level null for the game's first
 * @param options the rest are as the player last chose them
 * @param recording what to watch; null to let the user play
 */
public record TrialRun(
    String gameId,
    UnaryOperator<Content> overlay,
    @Nullable String level,
    Map<String, String> options,
    @Nullable Replay recording) {
  /** No document is saved under this id, since {@link FileNames#isId} refuses it. */
  public static final String LEVEL = "_trial";

  /** A run of the level that the overlay adds as {@link #LEVEL}. */
  public TrialRun(String gameId, UnaryOperator<Content> overlay, @Nullable Replay recording) {
    this(gameId, overlay, LEVEL, Map.of(), recording);
  }
}
