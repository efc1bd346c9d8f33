/**
 * Reads JSON as people really save it, checks it against the shape of a record, and writes it in a
 * stable form. Touches Jackson, and no files.
 */
package toybench.engine.json;
