/** The level editor's pictures of a chunk, drawn from the game's models with no 3D. */
package toybench.games.bisonlaunch.view.editor;
