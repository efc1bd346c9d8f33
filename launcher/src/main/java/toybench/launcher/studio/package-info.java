/** What the window lends to whatever is open in it. Depends on neither the window nor a session. */
package toybench.launcher.studio;
