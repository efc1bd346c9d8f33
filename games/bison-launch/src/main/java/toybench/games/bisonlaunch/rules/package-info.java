/** One flight: the gauge, the bison, his tank and the endless track. No JavaFX. */
package toybench.games.bisonlaunch.rules;
