/**
 * Works out which parts a board needs and what must feed what, with truth tables as bit masks. It
 * knows nothing of where anything will go.
 */
package toybench.games.circuitpuzzle.bot.logic;
