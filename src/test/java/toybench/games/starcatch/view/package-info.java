/** All that is seen. */
package toybench.games.starcatch.view;
