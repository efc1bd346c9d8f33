/**
 * The title, the guide and the result. They read the rules and the progress, and steer the shell.
 */
package toybench.games.mousehouse.view.menu;
