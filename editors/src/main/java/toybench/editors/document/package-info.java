/**
 * What every editor does with its document, with no window: undo, saving, noticing changes on disk,
 * and recovery copies. A document's states are immutable values of the editor's own type.
 */
package toybench.editors.document;
