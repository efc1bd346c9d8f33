/** The property sheet that every editor shows, made from the shapes that documents declare. */
package toybench.editors.sheet;
