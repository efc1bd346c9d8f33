/** Starting JavaFX, reaching its thread from another, and how much effort goes into a picture. */
package toybench.ui.fx;
