package toybench.editors.tables.edit;

import org.jspecify.annotations.Nullable;

/**
 * One problem of a roster, and as much as is known of where it is.
 *
 * @param row the row's id
 * @param fatal whether the game cannot run with it
 */
public record Trouble(
    @Nullable Table table,
    @Nullable String row,
    @Nullable Column column,
    String message,
    boolean fatal) {}
