package toybench.engine.scene;

import java.util.List;

/**
 * Something wrong or doubtful in a scene being edited.
 *
 * @param fatal whether the game cannot run with it
 * @param key the game's words say it as {@code finding.KEY}, filled in with the arguments
 * @param items the indices of those that it is about; none, if it is about the level as a whole
 */
public record Caveat(boolean fatal, String key, List<Object> arguments, List<Integer> items) {}
