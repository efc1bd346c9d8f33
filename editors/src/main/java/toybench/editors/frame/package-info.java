/**
 * The window that every editor shares: menus and their keys, saving and its questions, the problems
 * list and the proof. It knows no kind of document.
 */
package toybench.editors.frame;
