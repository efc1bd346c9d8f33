/** The title, the level select, the palette, the achievements and the result. */
package toybench.games.lightkeeper.view.menu;
