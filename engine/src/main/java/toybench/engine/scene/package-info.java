/**
 * How a game describes levels that are things standing in space, for the level editor's 3D mode. It
 * knows no game, and draws nothing.
 */
package toybench.engine.scene;
