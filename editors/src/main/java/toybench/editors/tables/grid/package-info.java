/** A ControlsFX spreadsheet of texts, in the editors' look. It knows nothing of games or files. */
package toybench.editors.tables.grid;
