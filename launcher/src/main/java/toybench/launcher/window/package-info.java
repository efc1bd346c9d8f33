/** The window: its launcher screen, its keyboard, and the one game that may be open in it. */
package toybench.launcher.window;
