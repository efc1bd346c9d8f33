/** ODD ARMS as the engine sees it. No JavaFX. */
package toybench.games.oddarms;
