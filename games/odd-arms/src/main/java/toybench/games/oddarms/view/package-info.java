/** ODD ARMS on screen. It joins the workbench, the HUD, the menus and the sounds. */
package toybench.games.oddarms.view;
