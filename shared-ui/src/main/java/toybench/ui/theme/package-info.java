/** The fonts, icons and stylesheet that make every screen look like Toybench. */
package toybench.ui.theme;
