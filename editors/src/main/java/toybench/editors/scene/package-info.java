/**
 * The level editor's 3D mode, for any game with a scene format and its art: the window, its panels
 * and its menus. It holds no game's rules.
 */
package toybench.editors.scene;
