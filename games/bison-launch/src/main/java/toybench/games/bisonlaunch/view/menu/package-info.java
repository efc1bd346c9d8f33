/** The title, and the shop with the result of a flight. They change nothing but by the bank. */
package toybench.games.bisonlaunch.view.menu;
