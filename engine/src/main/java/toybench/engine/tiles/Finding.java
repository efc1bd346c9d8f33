package toybench.engine.tiles;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong or doubtful in a level being edited.
 *
 * @param fatal whether the game cannot run with it
 * @param key the game's words say it as {@code finding.KEY}, filled in with the arguments. A click
 *     on {@code no_ID} takes the swatch of that id in hand.
 * @param spot where it is, unless it is about the level as a whole
 */
public record Finding(boolean fatal, String key, List<Object> arguments, @Nullable Cell spot) {}
