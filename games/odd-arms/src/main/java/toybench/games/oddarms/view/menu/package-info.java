/** The screens before and after a fight, and the pause dialog's card. */
package toybench.games.oddarms.view.menu;
