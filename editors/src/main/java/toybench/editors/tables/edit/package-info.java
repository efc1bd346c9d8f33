/**
 * A game's tables with no window: the immutable roster, its edits, blocks of cells for the
 * clipboard, and the files in the user's pack that it is kept in.
 */
package toybench.editors.tables.edit;
