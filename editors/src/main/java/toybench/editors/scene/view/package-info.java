/** Draws a 3D level with its game's models and the editor's marks, and takes the mouse over it. */
package toybench.editors.scene.view;
