/** The contract between the shell and a game's look: what each gives the other. */
package toybench.ui.game;
