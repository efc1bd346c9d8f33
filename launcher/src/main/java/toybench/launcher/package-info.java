/** The entry point. It names no game: they are found at run time. */
package toybench.launcher;
