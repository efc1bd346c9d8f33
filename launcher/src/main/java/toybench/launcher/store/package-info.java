/** What the app keeps for its user: settings, best scores and replays. No JavaFX. */
package toybench.launcher.store;
