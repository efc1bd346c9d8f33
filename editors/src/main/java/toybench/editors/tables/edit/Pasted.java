package toybench.editors.tables.edit;

import java.util.List;

/**
 * What a paste has done.
 *
 * @param cells those that were given a text, whether or not they took it
 * @param newRows the ids of the rows that were added
 * @param leftOut a title, the headings that match no column, or the first texts beyond the last
 *     column
 */
public record Pasted(
    Roster roster, List<Place> cells, List<String> newRows, List<String> leftOut) {}
