/**
 * Measures a game's frames, ticks and memory. It drives the shell and the engine as they are, and
 * knows a game only by the scenes that the game describes.
 */
package toybench.launcher.bench;
