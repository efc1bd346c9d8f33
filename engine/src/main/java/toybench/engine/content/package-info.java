/**
 * A game's content: its built-in documents and files, the pack that overlays them, and the numbers
 * in them that can be tuned. Touches {@code document}, {@code json} and the file system.
 */
package toybench.engine.content;
