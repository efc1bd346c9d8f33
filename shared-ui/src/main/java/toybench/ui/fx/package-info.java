/** Starting JavaFX, and reaching its thread from another. */
package toybench.ui.fx;
