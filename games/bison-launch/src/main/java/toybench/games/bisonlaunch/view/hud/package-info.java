/** What lies over a flight: the gauge, the instruments and the hints. It only reads the rules. */
package toybench.games.bisonlaunch.view.hud;
