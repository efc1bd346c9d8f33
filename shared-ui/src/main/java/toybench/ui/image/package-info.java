/** Turns JavaFX images into files. Touches ImageIO, but not Swing. */
package toybench.ui.image;
