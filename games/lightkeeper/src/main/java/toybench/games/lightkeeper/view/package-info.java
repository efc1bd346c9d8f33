/** Lightkeeper on screen. It joins the stage, the HUD, the menus and the sounds. */
package toybench.games.lightkeeper.view;
