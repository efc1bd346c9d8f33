/** What lies over a match: the scoreboard, the referee's calls and the hints. It only reads. */
package toybench.games.ragdollvolleyball.view.hud;
