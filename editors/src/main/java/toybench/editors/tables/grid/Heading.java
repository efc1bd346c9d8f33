package toybench.editors.tables.grid;

/**
 * The top of a column.
 *
 * @param detail goes under the title, such as a unit
 */
public record Heading(String title, String detail, String help, boolean numeric, boolean frozen) {}
