package toybench.engine.scene;

/**
 * An entry of the palette. The game's words name it as {@code stock.ID}, and its group as {@code
 * stock-group.GROUP}.
 *
 * @param item as it is first placed, at the origin
 */
public record Stock(String id, String group, Item item) {}
