/** The HUD. It reads the fight, and turns a click on a card into that card's button. */
package toybench.games.oddarms.view.hud;
