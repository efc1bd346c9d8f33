/** The words on screen, in the player's language. Touches resource bundles and JavaFX bindings. */
package toybench.ui.text;
