/** Finds the right editor for a file, and opens it. It knows the editors, and no game. */
package toybench.editors;
