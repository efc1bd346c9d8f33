/** Makes any GLB model fit to play a monster. It needs no window. */
package toybench.games.monsterblock.casting;
