/** The simulator that the game and its editor share: networks, gates, hazards and the meter. */
package toybench.games.circuitpuzzle.rules.electric;
